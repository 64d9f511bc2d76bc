// Wrong: compares Integer objects with !=, which works only up to 127.
import java.io.*;
import java.util.*;

public class BoxedEquals {
    static Map<Integer, List<Integer>> ice = new HashMap<>();
    static PriorityQueue<Integer> depths = new PriorityQueue<>();
    static boolean[] expanded = new boolean[328001];
    static int supports;

    static void descend(Integer block, Integer parent, int depth) {
        if (block <= supports) depths.add(depth);
        if (expanded[block]) return;
        expanded[block] = true;
        for (Integer next : ice.get(block)) if (next != parent) descend(next, block, depth + 1);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] head = reader.readLine().split(" ");
        supports = Integer.parseInt(head[1]);
        for (String line; (line = reader.readLine()) != null; ) {
            String[] ends = line.split(" ");
            int a = Integer.parseInt(ends[0]), b = Integer.parseInt(ends[1]);
            ice.computeIfAbsent(a, k -> new ArrayList<>()).add(b);
            ice.computeIfAbsent(b, k -> new ArrayList<>()).add(a);
        }
        descend(Integer.valueOf(head[2]), 0, 0);
        System.out.println(ice.size() - 1 - depths.poll() - depths.poll());
    }
}
