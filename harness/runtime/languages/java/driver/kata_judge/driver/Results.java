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
    

    private Results() {}

    static void write(StringBuilder out, Shape shape, Object value, GivenNodes given) throws IllegalAccessException {
        if (value != null && shape.isCompound() && Compounds.write(out, shape, value, given)) return;
        if (shape.isNode()) writeNodes(out, shape, value, given);
        else if (value == null || value instanceof Boolean || value instanceof Integer) out.append(value);
        else if (value instanceof Number number) writeNumber(out, shape, number);
        else if (value instanceof CharSequence text && shape.is("list") && shape.items().is("char")) {
            write(out, shape, text.toString().toCharArray(), given);
        } else if (value instanceof CharSequence || value instanceof Character) Json.quote(out, value.toString());
        else if (value instanceof char[] characters && shape.is("string")) Json.quote(out, new String(characters));
        else if (value instanceof Collection<?> items && shape.is("list")) write(out, shape, items.toArray(), given);
        else if (value.getClass().isArray() && shape.is("list")) {
            out.append('[');
            for (int index = 0, length = Array.getLength(value); index < length; index++) {
                if (index > 0) out.append(',');
                if (value instanceof int[] numbers) out.append(numbers[index]);
                else write(out, shape.items(), Array.get(value, index), given);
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

    /** Every node that can be reached, once. What they make up, a cycle perhaps, is for the judge to see. */
    private static void writeNodes(StringBuilder out, Shape shape, Object root, GivenNodes given) throws IllegalAccessException {
        Nodes fields = root == null ? null : Nodes.of(shape, root.getClass());
        if (root != null && fields == null) {
            opaque(out, "a " + root.getClass().getSimpleName() + " where a " + shape.className() + " belongs");
            return;
        }
        Map<Object, Integer> rows = new IdentityHashMap<>();
        List<Object> nodes = new ArrayList<>();
        out.append("{\"root\":").append(rowOf(root, rows, nodes)).append(",\"val\":[");
        StringBuilder numbers = new StringBuilder();
        StringBuilder[] columns = new StringBuilder[shape.links().size()];
        for (int link = 0; link < columns.length; link++) columns[link] = new StringBuilder();
        for (int row = 0; row < nodes.size(); row++) {
            Object node = nodes.get(row);
            String separator = row > 0 ? "," : "";
            write(out.append(separator), shape.items(), fields.value.get(node), given);
            numbers.append(separator).append(given.numberOf(node));
            for (int link = 0; link < columns.length; link++) {
                Object target = fields.links[link].get(node);
                columns[link].append(separator);
                if (shape.links().get(link).many()) columns[link].append(rowsOf(target, rows, nodes));
                else columns[link].append(rowOf(target, rows, nodes));
            }
        }
        for (int link = 0; link < columns.length; link++) {
            out.append("],\"").append(shape.links().get(link).name()).append("\":[").append(columns[link]);
        }
        out.append("],\"given\":[").append(numbers).append("]}");
    }

    private static int rowOf(Object node, Map<Object, Integer> rows, List<Object> nodes) {
        if (node == null) return GivenNodes.NO_NODE;
        Integer known = rows.putIfAbsent(node, nodes.size());
        if (known != null) return known;
        nodes.add(node);
        return nodes.size() - 1;
    }

    private static List<Integer> rowsOf(Object targets, Map<Object, Integer> rows, List<Object> nodes) {
        List<Integer> found = new ArrayList<>();
        if (targets == null) return found;
        for (Object target : targets instanceof Collection<?> many ? many.toArray() : (Object[]) targets) found.add(rowOf(target, rows, nodes));
        return found;
    }

    private static void opaque(StringBuilder out, String description) {
        Json.quote(out.append("{\"$kata\":"), description).append('}');
    }
}
