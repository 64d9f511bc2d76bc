// Wrong: two trays count as the same when their sorted durabilities are.
import java.util.*;

public class SortedState {
    static Set<String> seen = new HashSet<>();
    static int[] weight = new int[8];
    static int answer;

    static void visit(int[] life, int hand) {
        int[] sorted = life.clone();
        Arrays.sort(sorted);
        if (!seen.add(hand + Arrays.toString(sorted))) return;
        int gone = 0;
        for (int x : life) if (x <= 0) gone++;
        answer = Math.max(answer, gone);
        if (hand == life.length) return;
        if (life[hand] <= 0) visit(life, hand + 1);
        for (int t = 0; t < life.length; t++) {
            if (t == hand || life[t] <= 0 || life[hand] <= 0) continue;
            int[] next = life.clone();
            next[hand] -= weight[t];
            next[t] -= weight[hand];
            visit(next, hand + 1);
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[] life = new int[input.nextInt()];
        for (int i = 0; i < life.length; i++) {
            life[i] = input.nextInt();
            weight[i] = input.nextInt();
        }
        visit(life, 0);
        System.out.println(answer);
    }
}
