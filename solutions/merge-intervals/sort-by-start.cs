public class Solution {
    public int[][] Merge(int[][] intervals) {
        var merged = new List<int[]>();
        foreach (int[] interval in intervals.OrderBy(interval => interval[0])) {
            if (merged.Count > 0 && interval[0] <= merged[^1][1]) merged[^1][1] = Math.Max(merged[^1][1], interval[1]);
            else merged.Add(interval);
        }
        return merged.ToArray();
    }
}
