class Solution {
    public int compress(char[] chars) {
        int written = 0;
        for (int start = 0, end = 0; start < chars.length; start = end) {
            while (end < chars.length && chars[end] == chars[start]) end++;
            chars[written++] = chars[start];
            if (end - start > 1) {
                for (char digit : Integer.toString(end - start).toCharArray()) chars[written++] = digit;
            }
        }
        return written;
    }
}
