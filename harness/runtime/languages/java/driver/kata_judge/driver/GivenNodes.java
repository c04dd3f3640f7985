package kata_judge.driver;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The nodes of one case's arguments, by their numbers. */
final class GivenNodes {
    static final int NO_NODE = -1;

    final List<Object> nodes = new ArrayList<>();
    private Map<Object, Integer> numbers;

    Object at(Object number) {
        int index = ((Long) number).intValue();
        return index == NO_NODE ? null : nodes.get(index);
    }

    /** Only once every argument has been built. */
    int numberOf(Object node) {
        if (numbers == null) {
            numbers = new IdentityHashMap<>(nodes.size());
            for (int index = 0; index < nodes.size(); index++) numbers.put(nodes.get(index), index);
        }
        return numbers.getOrDefault(node, NO_NODE);
    }
}
