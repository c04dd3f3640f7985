#include <list>
#include <unordered_map>
using namespace std;

class LRUCache {
public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto found = places.find(key);
        if (found == places.end()) return -1;
        // Splicing relinks the node, so the iterator in the map stays valid.
        byAge.splice(byAge.end(), byAge, found->second);
        return found->second->value;
    }

    void put(int key, int value) {
        auto found = places.find(key);
        if (found != places.end()) byAge.erase(found->second);
        places[key] = byAge.insert(byAge.end(), {key, value});
        if (places.size() > capacity) {
            places.erase(byAge.front().key);
            byAge.pop_front();
        }
    }

private:
    struct Entry {
        int key, value;
    };

    size_t capacity;
    list<Entry> byAge;  // Doubly linked, with the oldest entry first.
    unordered_map<int, list<Entry>::iterator> places;
};
