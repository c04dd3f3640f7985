import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class Solution {
    public List<List<Integer>> permute(int[] nums) {
        List<Integer> row = new ArrayList<>();
        for (int value : nums) row.add(value);
        List<List<Integer>> found = new ArrayList<>();
        fill(row, 0, found);
        return found;
    }

    private void fill(List<Integer> row, int place, List<List<Integer>> found) {
        if (place == row.size()) found.add(new ArrayList<>(row));
        for (int index = place; index < row.size(); index++) {
            Collections.swap(row, place, index);
            fill(row, place + 1, found);
            Collections.swap(row, place, index);
        }
    }
}
