import java.util.HashMap;
import java.util.Map;

class LRUCache {
    /** A new entry is a ring of its own, so unlinking it does no harm. */
    private static class Entry {
        final int key;
        int value;
        Entry older = this;
        Entry newer = this;

        Entry(int key) {
            this.key = key;
        }

        void unlink() {
            older.newer = newer;
            newer.older = older;
        }
    }

    private final int capacity;
    private final Map<Integer, Entry> entries = new HashMap<>();
    /** A dummy that closes the ring: the oldest entry comes after it, and the newest before it. */
    private final Entry ends = new Entry(-1);

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Entry entry = entries.get(key);
        if (entry == null) return -1;
        makeNewest(entry);
        return entry.value;
    }

    public void put(int key, int value) {
        Entry entry = entries.computeIfAbsent(key, Entry::new);
        entry.value = value;
        makeNewest(entry);
        if (entries.size() > capacity) {
            Entry oldest = ends.newer;
            oldest.unlink();
            entries.remove(oldest.key);
        }
    }

    private void makeNewest(Entry entry) {
        entry.unlink();
        entry.older = ends.older;
        entry.newer = ends;
        entry.older.newer = entry;
        ends.older = entry;
    }
}
