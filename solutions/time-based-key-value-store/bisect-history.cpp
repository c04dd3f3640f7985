#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class TimeMap {
public:
    void set(string key, string value, int timestamp) { histories[key].push_back({timestamp, value}); }

    string get(string key, int timestamp) {
        auto found = histories.find(key);
        if (found == histories.end()) return "";
        const vector<Entry>& history = found->second;
        auto tooLate = partition_point(history.begin(), history.end(),
                                       [&](const Entry& entry) { return entry.time <= timestamp; });
        return tooLate == history.begin() ? "" : prev(tooLate)->value;
    }

private:
    struct Entry {
        int time;
        string value;
    };

    unordered_map<string, vector<Entry>> histories;
};
