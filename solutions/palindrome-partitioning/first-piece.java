import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<String>> partition(String s) {
        List<List<String>> found = new ArrayList<>();
        cutFrom(s, 0, new ArrayList<>(), found);
        return found;
    }

    private void cutFrom(String s, int start, List<String> pieces, List<List<String>> found) {
        if (start == s.length()) found.add(new ArrayList<>(pieces));
        for (int last = start; last < s.length(); last++) {
            if (!isPalindrome(s, start, last)) continue;
            pieces.add(s.substring(start, last + 1));
            cutFrom(s, last + 1, pieces, found);
            pieces.remove(pieces.size() - 1);
        }
    }

    private boolean isPalindrome(String s, int first, int last) {
        while (first < last) {
            if (s.charAt(first++) != s.charAt(last--)) return false;
        }
        return true;
    }
}
