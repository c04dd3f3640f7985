import java.util.ArrayList;
import java.util.List;

class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        List<int[]> result = new ArrayList<>();
        int start = newInterval[0];
        int end = newInterval[1];
        int at = 0;
        while (at < intervals.length && intervals[at][1] < start) result.add(intervals[at++]);
        for (; at < intervals.length && intervals[at][0] <= end; at++) {
            start = Math.min(start, intervals[at][0]);
            end = Math.max(end, intervals[at][1]);
        }
        result.add(new int[] {start, end});
        while (at < intervals.length) result.add(intervals[at++]);
        return result.toArray(new int[0][]);
    }
}
