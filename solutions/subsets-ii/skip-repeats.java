import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] nums, int start, List<Integer> chosen, List<List<Integer>> found) {
        found.add(new ArrayList<>(chosen));
        for (int index = start; index < nums.length; index++) {
            if (index > start && nums[index] == nums[index - 1]) continue;
            chosen.add(nums[index]);
            extend(nums, index + 1, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
