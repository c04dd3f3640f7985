#include <string>
#include <vector>
using namespace std;

class Codec {
public:
    string encode(vector<string>& strs) {
        string packed;
        for (const string& text : strs) packed += to_string(text.size()) + '#' + text;
        return packed;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        for (size_t at = 0; at < s.size(); ) {
            size_t marker = s.find('#', at);
            int length = stoi(s.substr(at, marker - at));
            strs.push_back(s.substr(marker + 1, length));
            at = marker + 1 + length;
        }
        return strs;
    }
};
