import java.util.Scanner;

public class Eggs {
    static int n, best;
    static int[][] eggs;

    static void pick(int at, int broken) {
        best = Math.max(best, broken);
        if (at == n) return;
        boolean hit = false;
        for (int other = 0; other < n; other++) {
            int[] a = eggs[at], b = eggs[other];
            if (a == b || a[0] <= 0 || b[0] <= 0) continue;
            hit = true;
            a[0] -= b[1];
            b[0] -= a[1];
            pick(at + 1, broken + (a[0] <= 0 ? 1 : 0) + (b[0] <= 0 ? 1 : 0));
            a[0] += b[1];
            b[0] += a[1];
        }
        if (!hit) pick(at + 1, broken);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        eggs = new int[n][];
        for (int i = 0; i < n; i++) eggs[i] = new int[] {in.nextInt(), in.nextInt()};
        pick(0, 0);
        System.out.println(best);
    }
}
