import java.util.ArrayList;
import java.util.List;

class Solution {
    private static final String[] KEYS = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    public List<String> letterCombinations(String digits) {
        List<String> found = new ArrayList<>();
        if (!digits.isEmpty()) extend(digits, "", found);
        return found;
    }

    private void extend(String digits, String text, List<String> found) {
        if (text.length() == digits.length()) {
            found.add(text);
            return;
        }
        for (char letter : KEYS[digits.charAt(text.length()) - '0'].toCharArray()) extend(digits, text + letter, found);
    }
}
