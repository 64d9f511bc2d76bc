// The ice-breaking penguin. The paths to its two nearest supports must stay, and every other block
// can be broken from the outside in: the answer is N - 1 - d1 - d2.
// 얼음깨기 펭귄: 가장 가까운 두 지지대까지의 경로만 남기면 나머지는 바깥쪽부터 모두 깰 수 있다.
// 그 거리를 d1, d2라고 하면 답은 N - 1 - d1 - d2이다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Main {
    static StreamTokenizer input =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int s = nextInt();
        int p = nextInt();
        // Adjacency lists in arrays: a block's first link, and each link's next one. 0 ends a list.
        // 배열로 만든 인접 리스트: 블록마다 첫 간선, 간선마다 다음 간선을 적는다. 0이면 끝이다.
        int[] first = new int[n + 1];
        int[] next = new int[2 * n];
        int[] end = new int[2 * n];
        for (int link = 2; link < 2 * n; link += 2) {
            int a = nextInt();
            int b = nextInt();
            end[link] = b;
            next[link] = first[a];
            first[a] = link;
            end[link + 1] = a;
            next[link + 1] = first[b];
            first[b] = link + 1;
        }

        // A breadth-first search meets the nearest supports first, and needs no deep recursion.
        // BFS는 가까운 지지대부터 만나고, 깊은 재귀도 필요 없다.
        int[] distance = new int[n + 1];
        Arrays.fill(distance, -1);
        distance[p] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(p);
        int answer = n - 1;
        for (int found = 0; found < 2; ) {
            int block = queue.remove();
            if (block <= s) {
                answer -= distance[block];
                found++;
            }
            for (int link = first[block]; link != 0; link = next[link]) {
                if (distance[end[link]] >= 0) continue;
                distance[end[link]] = distance[block] + 1;
                queue.add(end[link]);
            }
        }
        System.out.println(answer);
    }
}
