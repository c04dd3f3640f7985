import java.util.HashMap;
import java.util.Map;

class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> positions = new HashMap<>();
        for (int index = 0; index < nums.length; index++) {
            Integer partner = positions.get(target - nums[index]);
            if (partner != null) return new int[] {partner, index};
            positions.put(nums[index], index);
        }
        return new int[0];
    }
}
