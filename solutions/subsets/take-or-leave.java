import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        decide(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void decide(int[] nums, int index, List<Integer> chosen, List<List<Integer>> found) {
        if (index == nums.length) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        chosen.add(nums[index]);
        decide(nums, index + 1, chosen, found);
        chosen.remove(chosen.size() - 1);
        decide(nums, index + 1, chosen, found);
    }
}
