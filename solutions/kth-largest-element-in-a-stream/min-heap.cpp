#include <functional>
#include <queue>
#include <vector>
using namespace std;

class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : k(k) {
        for (int value : nums) add(value);
    }

    int add(int val) {
        largest.push(val);
        if ((int)largest.size() > k) largest.pop();
        return largest.top();
    }

private:
    priority_queue<int, vector<int>, greater<int>> largest;
    int k;
};
