#include <algorithm>
#include <climits>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> links(n + 1);
        for (const auto& link : times) links[link[0]].emplace_back(link[1], link[2]);
        vector<int> arrivals(n + 1, INT_MAX);
        arrivals[k] = 0;
        vector<bool> settled(n + 1);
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
            for (auto [to, time] : links[earliest]) arrivals[to] = min(arrivals[to], now + time);
        }
        return now;
    }
};
