import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<Integer> partitionLabels(String s) {
        int[] last = new int[26];
        for (int at = 0; at < s.length(); at++) last[s.charAt(at) - 'a'] = at;
        List<Integer> lengths = new ArrayList<>();
        int start = 0;
        int end = 0;
        for (int at = 0; at < s.length(); at++) {
            end = Math.max(end, last[s.charAt(at) - 'a']);
            if (at == end) {
                lengths.add(end - start + 1);
                start = at + 1;
            }
        }
        return lengths;
    }
}
