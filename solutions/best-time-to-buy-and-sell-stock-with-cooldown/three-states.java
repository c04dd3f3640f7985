class Solution {
    public int maxProfit(int[] prices) {
        // The best balance at the end of a day: with a share, having sold that day, and free to buy the next.
        int holding = -prices[0];
        int sold = 0;
        int free = 0;
        for (int price : prices) {
            int soldToday = holding + price;
            holding = Math.max(holding, free - price);
            free = Math.max(free, sold);
            sold = soldToday;
        }
        return Math.max(sold, free);
    }
}
