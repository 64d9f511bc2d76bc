// Wrong: looks for targets only to the right.
import java.util.*;

class Rightwards {
    static int[] s, w;

    static int go(int i) {
        if (i == s.length) return (int) Arrays.stream(s).filter(x -> x <= 0).count();
        int max = -1;
        for (int j = i + 1; j < s.length; j++) {
            if (s[i] <= 0 || s[j] <= 0) continue;
            int[] saved = s.clone();
            s[i] -= w[j];
            s[j] -= w[i];
            max = Math.max(max, go(i + 1));
            s = saved;
        }
        return max < 0 ? go(i + 1) : max;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        s = new int[sc.nextInt()];
        w = s.clone();
        for (int i = 0; i < s.length; i++) {
            s[i] = sc.nextInt();
            w[i] = sc.nextInt();
        }
        System.out.print(go(0));
    }
}
