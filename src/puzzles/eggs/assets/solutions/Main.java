// Egg breaking: backtracking over the targets, cut off by a count of the eggs that can still break.
// 계란으로 계란치기: 칠 계란을 고르는 백트래킹. 아직 깨질 수 있는 계란의 수로 가지치기한다.
import java.util.Scanner;

class Main {
    static int n;
    static int best;
    static int[] durability;
    static int[] weight;

    // At worst an egg is hit by every whole egg whose turn is to come, and on its own turn meets
    // the heaviest. With no turn left, this counts the broken eggs.
    // 가장 많이 깎이는 경우는 차례가 남은 계란에게 모두 맞고 자기 차례에 가장 무거운 계란을
    // 칠 때다. 남은 차례가 없으면 깨진 계란의 수와 같다.
    static int mostThatCanBreak(int held) {
        int toCome = 0;
        int heaviest = 0;
        for (int egg = 0; egg < n; egg++) {
            if (durability[egg] <= 0) continue;
            heaviest = Math.max(heaviest, weight[egg]);
            if (egg >= held) toCome += weight[egg];
        }
        int count = 0;
        for (int egg = 0; egg < n; egg++) {
            int damage = toCome + (egg >= held ? heaviest - weight[egg] : 0);
            if (durability[egg] <= 0 || durability[egg] <= damage) count++;
        }
        return count;
    }

    static void search(int held) {
        int bound = mostThatCanBreak(held);
        if (bound <= best) return;
        if (held == n) {
            best = bound;
            return;
        }
        boolean hasHit = false;
        for (int target = 0; target < n; target++) {
            if (target == held || durability[held] <= 0 || durability[target] <= 0) continue;
            hasHit = true;
            durability[held] -= weight[target];
            durability[target] -= weight[held];
            search(held + 1);
            durability[held] += weight[target];
            durability[target] += weight[held];
        }
        // A turn without a hit still goes on to the next egg.
        // 치지 못했어도 다음 계란으로 넘어간다.
        if (!hasHit) search(held + 1);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        durability = new int[n];
        weight = new int[n];
        for (int egg = 0; egg < n; egg++) {
            durability[egg] = input.nextInt();
            weight[egg] = input.nextInt();
        }
        search(0);
        System.out.println(best);
    }
}
