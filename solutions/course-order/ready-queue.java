import java.util.ArrayList;
import java.util.List;

class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) unlocks.add(new ArrayList<>());
        int[] missing = new int[numCourses];
        for (int[] pair : prerequisites) {
            unlocks.get(pair[1]).add(pair[0]);
            missing[pair[0]]++;
        }
        // The order is its own queue.
        int[] order = new int[numCourses];
        int count = 0;
        for (int course = 0; course < numCourses; course++) {
            if (missing[course] == 0) order[count++] = course;
        }
        for (int next = 0; next < count; next++) {
            for (int course : unlocks.get(order[next])) {
                if (--missing[course] == 0) order[count++] = course;
            }
        }
        return count == numCourses ? order : new int[0];
    }
}
