package boj.tree;

import java.io.*;
import java.util.*;

public class Penguin {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), s = Integer.parseInt(st.nextToken());
        int p = Integer.parseInt(st.nextToken());
        int[] degree = new int[n + 1], link = new int[n + 1];
        for (int i = 1; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken()), b = Integer.parseInt(st.nextToken());
            degree[a]++;
            degree[b]++;
            link[a] ^= b;
            link[b] ^= a;
        }
        for (int i = 1; i <= n; i++) {
            for (int v = i; v != p && degree[v] == 1; v = link[v]) {
                degree[v] = 0;
                degree[link[v]]--;
                link[link[v]] ^= v;
            }
        }
        int[] length = new int[s];
        for (int i = 0; i < s; i++) for (int v = i + 1; v != p; v = link[v]) length[i]++;
        Arrays.sort(length);
        System.out.println(n - 1 - length[0] - length[1]);
    }
}
