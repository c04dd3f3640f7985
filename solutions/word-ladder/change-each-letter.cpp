#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unreached(wordList.begin(), wordList.end());
        vector<string> layer = {beginWord};
        for (int length = 1; !layer.empty(); length++) {
            vector<string> next;
            for (const string& word : layer) {
                if (word == endWord) return length;
                for (size_t at = 0; at < word.size(); at++) {
                    string changed = word;
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        changed[at] = letter;
                        if (unreached.erase(changed)) next.push_back(changed);
                    }
                }
            }
            layer = move(next);
        }
        return 0;
    }
};
