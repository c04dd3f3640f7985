import java.util.ArrayList;
import java.util.List;

class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) unlocks.add(new ArrayList<>());
        int[] missing = new int[numCourses];
        for (int[] pair : prerequisites) {
            unlocks.get(pair[1]).add(pair[0]);
            missing[pair[0]]++;
        }
        List<Integer> ready = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) {
            if (missing[course] == 0) ready.add(course);
        }
        for (int next = 0; next < ready.size(); next++) {
            for (int course : unlocks.get(ready.get(next))) {
                if (--missing[course] == 0) ready.add(course);
            }
        }
        return ready.size() == numCourses;
    }
}
