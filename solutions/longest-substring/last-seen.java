import java.util.Arrays;

class Solution {
    public int lengthOfLongestSubstring(String s) {
        int[] lastSeen = new int[128];
        Arrays.fill(lastSeen, -1);
        int start = 0;
        int longest = 0;
        for (int end = 0; end < s.length(); end++) {
            char character = s.charAt(end);
            start = Math.max(start, lastSeen[character] + 1);
            lastSeen[character] = end;
            longest = Math.max(longest, end - start + 1);
        }
        return longest;
    }
}
