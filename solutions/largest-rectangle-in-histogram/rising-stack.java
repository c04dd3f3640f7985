import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int largestRectangleArea(int[] heights) {
        Deque<Integer> open = new ArrayDeque<>();
        int largest = 0;
        for (int right = 0; right <= heights.length; right++) {
            // A bar of height 0 past the end closes all that are still open.
            int bar = right < heights.length ? heights[right] : 0;
            while (!open.isEmpty() && heights[open.peek()] >= bar) {
                int height = heights[open.pop()];
                int left = open.isEmpty() ? -1 : open.peek();
                largest = Math.max(largest, height * (right - left - 1));
            }
            open.push(right);
        }
        return largest;
    }
}
