public class Solution {
    public int NetworkDelayTime(int[][] times, int n, int k) {
        var links = times.ToLookup(link => link[0]);
        var unsettled = Enumerable.Range(1, n).ToDictionary(node => node, node => node == k ? 0 : int.MaxValue);
        int now = 0;
        while (unsettled.Count > 0) {
            int node = unsettled.MinBy(arrival => arrival.Value).Key;
            unsettled.Remove(node, out now);
            if (now == int.MaxValue) return -1;
            foreach (int[] link in links[node]) {
                if (unsettled.TryGetValue(link[1], out int known)) unsettled[link[1]] = Math.Min(known, now + link[2]);
            }
        }
        return now;
    }
}
