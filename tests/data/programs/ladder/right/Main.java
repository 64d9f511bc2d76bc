import java.io.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    static int n, h;
    static int[][] step;

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean build(int cell, int more) {
        if (more == 0) {
            for (int i = 0; i < n; i++) {
                int x = i;
                for (int[] row : step) x += row[x];
                if (x != i) return false;
            }
            return true;
        }
        for (; cell < n * h; cell++) {
            int[] row = step[cell / n];
            int x = cell % n;
            if (x == n - 1 || row[x] != 0 || row[x + 1] != 0) continue;
            row[x] = 1;
            row[x + 1] = -1;
            if (build(cell + 2, more - 1)) return true;
            row[x] = row[x + 1] = 0;
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        n = next();
        int m = next();
        h = next();
        step = new int[h][n];
        while (m-- > 0) {
            int y = next() - 1, x = next() - 1;
            step[y][x] = 1;
            step[y][x + 1] = -1;
        }
        int count = 0;
        while (count < 4 && !build(0, count)) count++;
        System.out.println(count < 4 ? count : -1);
    }
}
