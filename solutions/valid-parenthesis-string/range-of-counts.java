class Solution {
    public boolean checkValidString(String s) {
        int fewestOpen = 0;
        int mostOpen = 0;
        for (char c : s.toCharArray()) {
            fewestOpen = Math.max(0, fewestOpen + (c == '(' ? 1 : -1));
            mostOpen += c == ')' ? -1 : 1;
            if (mostOpen < 0) return false;
        }
        return fewestOpen == 0;
    }
}
