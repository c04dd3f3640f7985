import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<int[]>> links = new ArrayList<>();
        for (int node = 0; node <= n; node++) links.add(new ArrayList<>());
        for (int[] link : times) links.get(link[0]).add(link);
        int[] arrivals = new int[n + 1];
        Arrays.fill(arrivals, Integer.MAX_VALUE);
        arrivals[k] = 0;
        boolean[] settled = new boolean[n + 1];
        int now = 0;
        for (int round = 0; round < n; round++) {
            // There is no node 0, so it stands for one that is never reached.
            int earliest = 0;
            for (int node = 1; node <= n; node++) {
                if (!settled[node] && arrivals[node] < arrivals[earliest]) earliest = node;
            }
            if (earliest == 0) return -1;
            settled[earliest] = true;
            now = arrivals[earliest];
            for (int[] link : links.get(earliest)) arrivals[link[1]] = Math.min(arrivals[link[1]], now + link[2]);
        }
        return now;
    }
}
