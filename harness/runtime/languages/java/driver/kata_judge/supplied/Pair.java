package kata_judge.supplied;

import java.util.AbstractMap;

/** LeetCode offers JavaFX's class of this name: `getKey`, `getValue`, and equality by both. */
@SuppressWarnings("serial")
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is the same for every (x, x), which would make a set of grid squares slow. */
    @Override
    public int hashCode() {
        return 1_000_003 * java.util.Objects.hashCode(getKey()) + java.util.Objects.hashCode(getValue());
    }
}
