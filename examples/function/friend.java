class Solution {
    public int solution(int n, int[] lost, int[] reserve) {
        int[] spare = new int[n + 2];
        for (int student : lost) spare[student]--;
        for (int student : reserve) spare[student]++;
        int dry = n;
        for (int student = 1; student <= n; student++) {
            if (spare[student] >= 0) continue;
            if (spare[student - 1] > 0) spare[student - 1]--;
            else if (spare[student + 1] > 0) spare[student + 1]--;
            else dry--;
        }
        return dry;
    }
}
