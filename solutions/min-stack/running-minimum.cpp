#include <algorithm>
#include <vector>
using namespace std;

class MinStack {
    struct Entry {
        int value, minimum;
    };
    vector<Entry> entries;

public:
    void push(int val) { entries.push_back({val, entries.empty() ? val : min(val, getMin())}); }

    void pop() { entries.pop_back(); }

    int top() { return entries.back().value; }

    int getMin() { return entries.back().minimum; }
};
