import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        Integer[] order = new Integer[queries.length];
        Arrays.setAll(order, index -> index);
        Arrays.sort(order, Comparator.comparingInt(index -> queries[index]));

        PriorityQueue<int[]> begun = new PriorityQueue<>(Comparator.comparingInt(Solution::sizeOf));
        int[] answers = new int[queries.length];
        int next = 0;
        for (int index : order) {
            int query = queries[index];
            while (next < intervals.length && intervals[next][0] <= query) begun.add(intervals[next++]);
            while (!begun.isEmpty() && begun.peek()[1] < query) begun.poll();
            answers[index] = begun.isEmpty() ? -1 : sizeOf(begun.peek());
        }
        return answers;
    }

    private static int sizeOf(int[] interval) {
        return interval[1] - interval[0] + 1;
    }
}
