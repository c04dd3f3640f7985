#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> found;
        vector<int> chosen;
        extend(candidates, 0, target, chosen, found);
        return found;
    }

private:
    void extend(const vector<int>& candidates, size_t start, int left, vector<int>& chosen, vector<vector<int>>& found) {
        if (left == 0) found.push_back(chosen);
        for (size_t index = start; index < candidates.size() && candidates[index] <= left; index++) {
            if (index > start && candidates[index] == candidates[index - 1]) continue;
            chosen.push_back(candidates[index]);
            extend(candidates, index + 1, left - candidates[index], chosen, found);
            chosen.pop_back();
        }
    }
};
