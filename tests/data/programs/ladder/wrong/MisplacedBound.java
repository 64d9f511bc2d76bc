// Wrong: demands that every added rung leaves no more tokens astray than before.
import java.util.Scanner;

public class MisplacedBound {
    final Scanner in = new Scanner(System.in);
    final int n = in.nextInt(), m = in.nextInt(), h = in.nextInt();
    final int[][] right = new int[h + 1][n + 1];

    int astray() {
        int count = 0;
        for (int i = 1; i <= n; i++) {
            int c = i;
            for (int[] row : right) c += row[c] - row[c - 1];
            count += c == i ? 0 : 1;
        }
        return count;
    }

    int fewest(int fromRow, int used, int before) {
        int now = astray(), best = 9;
        if (now == 0) return used;
        if (now > before || now > 2 * (3 - used)) return best;
        for (int r = fromRow; r <= h; r++) {
            for (int c = 1; c < n; c++) {
                if (right[r][c - 1] + right[r][c] + right[r][c + 1] > 0) continue;
                right[r][c]++;
                best = Math.min(best, fewest(r, used + 1, now));
                right[r][c]--;
            }
        }
        return best;
    }

    public static void main(String[] args) {
        MisplacedBound p = new MisplacedBound();
        for (int i = 0; i < p.m; i++) p.right[p.in.nextInt()][p.in.nextInt()] = 1;
        int best = p.fewest(1, 0, p.n);
        System.out.println(best == 9 ? -1 : best);
    }
}
