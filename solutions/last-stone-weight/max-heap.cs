public class Solution {
    public int LastStoneWeight(int[] stones) {
        // The queue gives the smallest priority first, so priorities are negated weights.
        var pile = new PriorityQueue<int, int>(stones.Select(stone => (stone, -stone)));
        // A stone of weight 0 stands for none.
        while (pile.Count > 1) {
            int left = pile.Dequeue() - pile.Dequeue();
            pile.Enqueue(left, -left);
        }
        return pile.Peek();
    }
}
