class Solution {
    public int minDistance(String word1, String word2) {
        int n = word2.length();
        // Entry j is the distance from the part of word1 read so far to the first j letters of word2.
        int[] above = new int[n + 1];
        for (int j = 0; j <= n; j++) above[j] = j;
        for (int i = 0; i < word1.length(); i++) {
            int[] row = new int[n + 1];
            row[0] = i + 1;
            for (int j = 0; j < n; j++) {
                int replacing = above[j] + (word1.charAt(i) == word2.charAt(j) ? 0 : 1);
                int deleting = above[j + 1] + 1;
                int inserting = row[j] + 1;
                row[j + 1] = Math.min(replacing, Math.min(deleting, inserting));
            }
            above = row;
        }
        return above[n];
    }
}
