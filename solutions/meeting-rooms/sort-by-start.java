import java.util.Arrays;
import java.util.Comparator;

class Solution {
    public boolean canAttendMeetings(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(meeting -> meeting[0]));
        for (int at = 1; at < intervals.length; at++) {
            if (intervals[at][0] < intervals[at - 1][1]) return false;
        }
        return true;
    }
}
