package kata_judge.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Writes what a solution gave as JSON. It goes only as deep as the spec's type, so a cycle cannot trap it. */
final class Results {
    private static final long MAX_SAFE_INTEGER = (1L << 53) - 1;
    private static final int MAX_NODES = 4_000_000;

    private Results() {}

    static void write(StringBuilder out, Shape shape, Object value) throws IllegalAccessException {
        if (shape.isNode()) writeNodes(out, shape, value);
        else if (value == null || value instanceof Boolean || value instanceof Integer) out.append(value);
        else if (value instanceof Number number) writeNumber(out, shape, number);
        else if (value instanceof CharSequence text && shape.is("list") && shape.items().is("char")) {
            write(out, shape, text.toString().toCharArray());
        } else if (value instanceof CharSequence || value instanceof Character) Json.quote(out, value.toString());
        else if (value instanceof char[] characters && shape.is("string")) Json.quote(out, new String(characters));
        else if (value instanceof Collection<?> items && shape.is("list")) write(out, shape, items.toArray());
        else if (value.getClass().isArray() && shape.is("list")) {
            out.append('[');
            for (int index = 0, length = Array.getLength(value); index < length; index++) {
                if (index > 0) out.append(',');
                if (value instanceof int[] numbers) out.append(numbers[index]);
                else write(out, shape.items(), Array.get(value, index));
            }
            out.append(']');
        } else opaque(out, "a " + value.getClass().getSimpleName());
    }

    private static void writeNumber(StringBuilder out, Shape shape, Number number) {
        double rounded = number.doubleValue();
        boolean isWhole = number instanceof Long || number instanceof BigInteger;
        if (number instanceof BigDecimal decimal && !shape.is("float") && decimal.stripTrailingZeros().scale() <= 0) {
            writeNumber(out, shape, decimal.toBigInteger());
        } else if (isWhole && !shape.is("float") && Math.abs(rounded) > MAX_SAFE_INTEGER) {
            // As a JSON number it would be rounded, and might then equal the right answer.
            Json.quote(out, number.toString());
        } else if (!Double.isFinite(rounded)) opaque(out, Double.toString(rounded));
        else if (isWhole || number instanceof Float) out.append(number);
        else out.append(rounded);
    }

    /** Walks a linked list, or a tree in level order. */
    private static void writeNodes(StringBuilder out, Shape shape, Object first) throws IllegalAccessException {
        boolean isTree = shape.is("binary-tree");
        Nodes nodes = first == null ? null : Nodes.of(shape, first.getClass());
        if (first != null && nodes == null) {
            opaque(out, "a " + first.getClass().getSimpleName() + " where a " + (isTree ? "TreeNode" : "ListNode") + " belongs");
            return;
        }
        int start = out.length();
        Map<Object, Object> seen = new IdentityHashMap<>();
        List<Object> queue = new ArrayList<>();
        queue.add(first);
        out.append('[');
        for (int index = 0; index < queue.size() && (isTree || queue.get(index) != null); index++) {
            Object node = queue.get(index);
            if (index > 0) out.append(',');
            if (node == null) {
                out.append("null");
                continue;
            }
            // A tree may share a subtree, so there only an endless walk shows a cycle.
            if (seen.put(node, node) != null && (!isTree || index > MAX_NODES)) {
                out.setLength(start);
                opaque(out, isTree ? "a tree with a cycle" : "a linked list with a cycle");
                return;
            }
            write(out, shape.items(), nodes.value.get(node));
            for (Field link : nodes.links) queue.add(link.get(node));
        }
        out.append(']');
    }

    private static void opaque(StringBuilder out, String description) {
        Json.quote(out.append("{\"$kata\":"), description).append('}');
    }
}
