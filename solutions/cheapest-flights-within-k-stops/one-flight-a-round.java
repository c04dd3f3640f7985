import java.util.Arrays;

class Solution {
    // Above any real total, yet safe to add a price to.
    private static final int UNREACHED = 1_000_000_000;

    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] prices = new int[n];
        Arrays.fill(prices, UNREACHED);
        prices[src] = 0;
        for (int round = 0; round <= k; round++) {
            // A copy, so that a round adds only one flight to a trip.
            int[] before = prices.clone();
            for (int[] flight : flights) prices[flight[1]] = Math.min(prices[flight[1]], before[flight[0]] + flight[2]);
        }
        return prices[dst] == UNREACHED ? -1 : prices[dst];
    }
}
