import java.util.Arrays;

class Solution {
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        int[] merged = new int[3];
        for (int[] triplet : triplets) {
            if (triplet[0] > target[0] || triplet[1] > target[1] || triplet[2] > target[2]) continue;
            for (int at = 0; at < 3; at++) merged[at] = Math.max(merged[at], triplet[at]);
        }
        return Arrays.equals(merged, target);
    }
}
