from __future__ import annotations


class Entry:
    """A new entry is a ring of its own, so unlinking it does no harm."""

    def __init__(self, key: int, value: int) -> None:
        self.key = key
        self.value = value
        self.older = self.newer = self

    def unlink(self) -> None:
        self.older.newer = self.newer
        self.newer.older = self.older


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        # A dummy that closes the ring: the oldest entry comes after it, and the newest before it.
        self.ends = Entry(-1, -1)

    def get(self, key: int) -> int:
        entry = self.entries.get(key)
        if entry is None:
            return -1
        self._make_newest(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        entry = self.entries.get(key) or Entry(key, value)
        entry.value = value
        self.entries[key] = entry
        self._make_newest(entry)
        if len(self.entries) > self.capacity:
            oldest = self.ends.newer
            oldest.unlink()
            del self.entries[oldest.key]

    def _make_newest(self, entry: Entry) -> None:
        entry.unlink()
        entry.older, entry.newer = self.ends.older, self.ends
        entry.older.newer = self.ends.older = entry
