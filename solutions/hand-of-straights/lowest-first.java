import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;

class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        Map<Integer, Integer> left = new HashMap<>();
        for (int card : hand) left.merge(card, 1, Integer::sum);
        for (int start : new TreeSet<>(left.keySet())) {
            int straights = left.get(start);
            if (straights == 0) continue;
            for (int card = start; card < start + groupSize; card++) {
                if (left.merge(card, -straights, Integer::sum) < 0) return false;
            }
        }
        return true;
    }
}
