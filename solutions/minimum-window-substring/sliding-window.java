class Solution {
    public String minWindow(String s, String t) {
        // A negative number is a surplus.
        int[] lacking = new int[128];
        for (char letter : t.toCharArray()) lacking[letter]++;
        int missing = t.length();
        int bestStart = 0;
        int bestLength = s.length() + 1;
        for (int start = 0, end = 0; end < s.length(); end++) {
            if (lacking[s.charAt(end)]-- > 0) missing--;
            for (; missing == 0; start++) {
                if (end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                if (++lacking[s.charAt(start)] > 0) missing++;
            }
        }
        return bestLength > s.length() ? "" : s.substring(bestStart, bestStart + bestLength);
    }
}
