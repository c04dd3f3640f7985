#include <vector>
using namespace std;

class Solution {
public:
    int uniquePaths(int m, int n) {
        vector<int> routes(n, 1);
        for (int row = 1; row < m; row++) {
            // An entry holds the count of the square above until it is added to.
            for (int column = 1; column < n; column++) routes[column] += routes[column - 1];
        }
        return routes[n - 1];
    }
};
