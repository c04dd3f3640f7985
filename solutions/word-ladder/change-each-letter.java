import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unreached = new HashSet<>(wordList);
        List<String> layer = List.of(beginWord);
        for (int length = 1; !layer.isEmpty(); length++) {
            List<String> next = new ArrayList<>();
            for (String word : layer) {
                if (word.equals(endWord)) return length;
                for (int at = 0; at < word.length(); at++) {
                    char[] letters = word.toCharArray();
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[at] = letter;
                        String changed = new String(letters);
                        if (unreached.remove(changed)) next.add(changed);
                    }
                }
            }
            layer = next;
        }
        return 0;
    }
}
