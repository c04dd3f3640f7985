#include <algorithm>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        unordered_map<string, multiset<string>> onward;
        for (const auto& ticket : tickets) onward[ticket[0]].insert(ticket[1]);
        vector<string> journey;
        visit("JFK", onward, journey);
        reverse(journey.begin(), journey.end());
        return journey;
    }

private:
    void visit(const string& airport, unordered_map<string, multiset<string>>& onward, vector<string>& backwards) {
        auto& left = onward[airport];
        while (!left.empty()) {
            string next = *left.begin();
            left.erase(left.begin());
            visit(next, onward, backwards);
        }
        backwards.push_back(airport);
    }
};
