import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int value : nums) counts.merge(value, 1, Integer::sum);
        List<List<Integer>> buckets = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) buckets.add(new ArrayList<>());
        counts.forEach((value, count) -> buckets.get(count).add(value));

        int[] top = new int[k];
        int taken = 0;
        // With no tie for the last place, a bucket never holds more than is still wanted.
        for (int count = nums.length; taken < k; count--) {
            for (int value : buckets.get(count)) top[taken++] = value;
        }
        return top;
    }
}
