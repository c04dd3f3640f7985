#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string alienOrder(vector<string>& words) {
        map<char, set<char>> waitsFor;
        for (const string& word : words) {
            for (char letter : word) waitsFor.try_emplace(letter);
        }
        for (size_t index = 1; index < words.size(); index++) {
            const string &earlier = words[index - 1], &later = words[index];
            auto [first, second] = mismatch(earlier.begin(), earlier.end(), later.begin(), later.end());
            if (first == earlier.end()) continue;
            if (second == later.end()) return "";
            waitsFor[*second].insert(*first);
        }
        // The order is its own queue.
        string order;
        for (const auto& [letter, others] : waitsFor) {
            if (others.empty()) order += letter;
        }
        for (size_t next = 0; next < order.size(); next++) {
            for (auto& [letter, others] : waitsFor) {
                if (others.erase(order[next]) && others.empty()) order += letter;
            }
        }
        return order.size() == waitsFor.size() ? order : "";
    }
};
