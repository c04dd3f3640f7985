public class Solution {
    public int Compress(char[] chars) {
        int written = 0;
        for (int start = 0, end = 0; start < chars.Length; start = end) {
            while (end < chars.Length && chars[end] == chars[start]) end++;
            chars[written++] = chars[start];
            if (end - start == 1) continue;
            foreach (char digit in (end - start).ToString()) chars[written++] = digit;
        }
        return written;
    }
}
