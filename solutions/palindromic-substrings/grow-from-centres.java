class Solution {
    public int countSubstrings(String s) {
        int count = 0;
        // Even centres are letters, and odd ones are the gaps between them.
        for (int centre = 0; centre < 2 * s.length() - 1; centre++) {
            int left = centre / 2;
            int right = centre - left;
            while (left >= 0 && right < s.length() && s.charAt(left) == s.charAt(right)) {
                count++;
                left--;
                right++;
            }
        }
        return count;
    }
}
