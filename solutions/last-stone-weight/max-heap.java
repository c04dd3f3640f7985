import java.util.Comparator;
import java.util.PriorityQueue;

class Solution {
    public int lastStoneWeight(int[] stones) {
        PriorityQueue<Integer> heaviest = new PriorityQueue<>(Comparator.reverseOrder());
        for (int stone : stones) heaviest.add(stone);
        while (heaviest.size() > 1) {
            int difference = heaviest.poll() - heaviest.poll();
            if (difference > 0) heaviest.add(difference);
        }
        return heaviest.isEmpty() ? 0 : heaviest.peek();
    }
}
