class Solution {
    public int numDecodings(String s) {
        // The readings of the digits so far, without the latest one and with it.
        int before = 0;
        int ways = 1;
        for (int at = 0; at < s.length(); at++) {
            int pair = at > 0 ? Integer.parseInt(s.substring(at - 1, at + 1)) : 0;
            int alone = s.charAt(at) == '0' ? 0 : ways;
            int joined = pair >= 10 && pair <= 26 ? before : 0;
            before = ways;
            ways = alone + joined;
        }
        return ways;
    }
}
