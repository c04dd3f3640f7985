class Solution {
    public int numDistinct(String s, String t) {
        // Entry j counts the ways to spell the first j letters of t from the part of s read so far.
        // Those that wrap round never reach the answer.
        int[] ways = new int[t.length() + 1];
        ways[0] = 1;
        for (char letter : s.toCharArray()) {
            // Downward, so that this letter is not used twice.
            for (int j = t.length() - 1; j >= 0; j--) {
                if (t.charAt(j) == letter) ways[j + 1] += ways[j];
            }
        }
        return ways[t.length()];
    }
}
