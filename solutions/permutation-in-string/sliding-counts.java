import java.util.Arrays;

class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int[] lacking = new int[26];
        int[] none = new int[26];
        for (char letter : s1.toCharArray()) lacking[letter - 'a']++;
        for (int end = 0; end < s2.length(); end++) {
            lacking[s2.charAt(end) - 'a']--;
            if (end >= s1.length()) lacking[s2.charAt(end - s1.length()) - 'a']++;
            if (Arrays.equals(lacking, none)) return true;
        }
        return false;
    }
}
