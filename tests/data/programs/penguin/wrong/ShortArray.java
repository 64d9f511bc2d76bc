// Wrong: the arrays have no room for block 328,000.
import java.io.*;

class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer t = new StreamTokenizer(new BufferedInputStream(System.in));
        int[] v = new int[700000], first = new int[328000], dist = new int[328000];
        int count = 1;
        while (t.nextToken() != StreamTokenizer.TT_EOF) v[count++] = (int) t.nval;
        int[] next = new int[count], queue = new int[v[1]];
        for (int e = 4; e < count; e++) {
            next[e] = first[v[e]];
            first[v[e]] = e;
        }
        int size = 1, answer = v[1] - 1, needed = 2;
        queue[0] = v[3];
        for (int i = 0; i < size; i++) {
            int at = queue[i];
            if (at <= v[2] && needed-- > 0) answer -= dist[at];
            for (int e = first[at]; e > 0; e = next[e]) {
                int to = v[e ^ 1];
                if (to == v[3] || dist[to] > 0) continue;
                dist[to] = dist[at] + 1;
                queue[size++] = to;
            }
        }
        System.out.println(answer);
    }
}
