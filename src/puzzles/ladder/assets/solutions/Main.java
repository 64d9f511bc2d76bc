// Ladder fixing: backtracking over the free places. A rung splits one cycle of the permutation or
// joins two, so at least N - cycles more are needed. That bound cuts off nearly every branch.
// 사다리 조작: 빈자리를 고르는 백트래킹. 가로선 하나는 순열의 사이클 하나를 나누거나 둘을 합치므로
// 적어도 N - (사이클 수)개가 더 필요하다. 이 하한으로 거의 모든 가지를 쳐 낸다.
import java.util.Scanner;

class Main {
    static int n;
    // A rung at [row][line] joins line and line + 1. Columns 0 and N stay empty, as a border.
    // [row][line]의 가로선은 line번과 line + 1번을 잇는다. 0번과 N번 열은 테두리로 비워 둔다.
    static boolean[][] hasRung;

    static void swap(int[] token, int a, int b) {
        int kept = token[a];
        token[a] = token[b];
        token[b] = kept;
    }

    // N - cycles is the number of swaps that bring every token home.
    // N - (사이클 수)는 모두 제자리로 보내는 데 필요한 교환 횟수와 같다.
    static int fewestSwaps() {
        int[] token = new int[n + 1];
        for (int line = 1; line <= n; line++) token[line] = line;
        for (boolean[] row : hasRung) {
            for (int line = 1; line < n; line++) {
                if (row[line]) swap(token, line, line + 1);
            }
        }
        int swaps = 0;
        for (int line = 1; line <= n; line++) {
            for (; token[line] != line; swaps++) swap(token, line, token[line]);
        }
        return swaps;
    }

    // Can `left` more rungs, at place `first` or later, finish the ladder?
    // first번 자리부터 가로선을 left개 더 놓아 사다리를 완성할 수 있는가?
    static boolean canFinish(int first, int left) {
        int needed = fewestSwaps();
        if (needed == 0 || needed > left) return needed == 0;
        for (int place = first; place < hasRung.length * (n - 1); place++) {
            boolean[] row = hasRung[place / (n - 1)];
            int line = place % (n - 1) + 1;
            if (row[line - 1] || row[line] || row[line + 1]) continue;
            row[line] = true;
            boolean finished = canFinish(place + 1, left - 1);
            row[line] = false;
            if (finished) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        int m = input.nextInt();
        hasRung = new boolean[input.nextInt()][n + 1];
        for (int rung = 0; rung < m; rung++) hasRung[input.nextInt() - 1][input.nextInt()] = true;
        // Every rung flips the parity, so only every second count can work.
        // 가로선 하나마다 홀짝이 바뀌므로 개수는 둘씩 늘려 본다.
        int count = fewestSwaps();
        while (count <= 3 && !canFinish(0, count)) count += 2;
        System.out.println(count <= 3 ? count : -1);
    }
}
