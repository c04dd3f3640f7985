#include <algorithm>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int minDistance(string word1, string word2) {
        int m = word1.size(), n = word2.size();
        // Entry j is the distance from the part of word1 read so far to the first j letters of word2.
        vector<int> above(n + 1), row(n + 1);
        iota(above.begin(), above.end(), 0);
        for (int i = 0; i < m; i++) {
            row[0] = i + 1;
            for (int j = 0; j < n; j++) {
                int replacing = above[j] + (word1[i] != word2[j]);
                int deleting = above[j + 1] + 1;
                int inserting = row[j] + 1;
                row[j + 1] = min({replacing, deleting, inserting});
            }
            swap(above, row);
        }
        return above[n];
    }
};
