#include <algorithm>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string> words(wordDict.begin(), wordDict.end());
        int n = s.size(), longest = 0;
        for (const string& word : words) longest = max(longest, static_cast<int>(word.size()));
        // Entry i says whether the first i letters can be cut into words.
        vector<bool> canCut(n + 1, false);
        canCut[0] = true;
        for (int end = 1; end <= n; end++) {
            for (int start = max(0, end - longest); start < end; start++) {
                if (canCut[start] && words.count(s.substr(start, end - start))) canCut[end] = true;
            }
        }
        return canCut[n];
    }
};
