class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int n = text2.length();
        // Entry j is the answer for the part of text1 read so far and the first j letters of text2.
        int[] above = new int[n + 1];
        for (char letter : text1.toCharArray()) {
            int[] row = new int[n + 1];
            for (int j = 0; j < n; j++) {
                row[j + 1] = letter == text2.charAt(j) ? above[j] + 1 : Math.max(above[j + 1], row[j]);
            }
            above = row;
        }
        return above[n];
    }
}
