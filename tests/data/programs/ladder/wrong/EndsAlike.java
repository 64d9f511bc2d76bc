// Wrong: both ends of a rung get the same mark.
import java.util.Scanner;

public class EndsAlike {
    static boolean[][] mark = new boolean[31][12];
    static int lines, rows, min = 4;

    static boolean check() {
        for (int start = 1; start <= lines; start++) {
            int pos = start;
            for (int y = 1; y <= rows; y++) if (mark[y][pos]) pos += mark[y][pos + 1] ? 1 : -1;
            if (pos != start) return false;
        }
        return true;
    }

    static void dfs(int top, int depth) {
        if (depth >= min) return;
        if (check()) min = depth;
        for (int y = top; y <= rows && depth < 3; y++) {
            for (int x = 1; x < lines; x++) {
                if (mark[y][x] || mark[y][x + 1]) continue;
                mark[y][x] = mark[y][x + 1] = true;
                dfs(y, depth + 1);
                mark[y][x] = mark[y][x + 1] = false;
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        lines = sc.nextInt();
        sc.nextInt();
        rows = sc.nextInt();
        while (sc.hasNextInt()) {
            int y = sc.nextInt(), x = sc.nextInt();
            mark[y][x] = mark[y][x + 1] = true;
        }
        dfs(1, 0);
        System.out.println(min > 3 ? -1 : min);
    }
}
