public class Solution {
    public int[] FindOrder(int numCourses, int[][] prerequisites) {
        var unlocks = prerequisites.ToLookup(pair => pair[1], pair => pair[0]);
        var missing = new int[numCourses];
        foreach (int[] pair in prerequisites) missing[pair[0]]++;
        var order = Enumerable.Range(0, numCourses).Where(course => missing[course] == 0).ToList();
        // The order is its own queue: the loop also reaches the courses that it adds.
        for (int taken = 0; taken < order.Count; taken++) {
            foreach (int course in unlocks[order[taken]]) {
                if (--missing[course] == 0) order.Add(course);
            }
        }
        return order.Count == numCourses ? order.ToArray() : Array.Empty<int>();
    }
}
