import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Arrays.sort(candidates);
        List<List<Integer>> found = new ArrayList<>();
        extend(candidates, 0, target, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] candidates, int start, int left, List<Integer> chosen, List<List<Integer>> found) {
        if (left == 0) found.add(new ArrayList<>(chosen));
        for (int index = start; index < candidates.length && candidates[index] <= left; index++) {
            if (index > start && candidates[index] == candidates[index - 1]) continue;
            chosen.add(candidates[index]);
            extend(candidates, index + 1, left - candidates[index], chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
