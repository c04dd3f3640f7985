package kata_judge.driver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A type of the spec, as a solution sees it. Only nodes have links. A map's fields are its key and its value. */
record Shape(String name, String describe, Shape items, String className, List<Link> links, Map<String, Shape> fields) {
    static final Shape CHAR = new Shape("char", "char", null, null, null, null);

    /** A field by which a node points at one other or, with `many`, at a list of them. */
    record Link(String name, boolean many) {}

    static Shape of(Object json) {
        if (!(json instanceof Map<?, ?> type)) return null;
        String className = null;
        List<Link> links = new ArrayList<>();
        if (type.get("node") instanceof Map<?, ?> node) {
            className = (String) node.get("name");
            for (Object listed : (List<?>) node.get("links")) {
                Map<?, ?> link = (Map<?, ?>) listed;
                links.add(new Link((String) link.get("name"), (Boolean) link.get("many")));
            }
        }
        Map<String, Shape> fields = new LinkedHashMap<>();
        if (type.get("fields") instanceof List<?> listed) {
            for (Object field : listed) fields.put((String) ((Map<?, ?>) field).get("name"), of(((Map<?, ?>) field).get("type")));
        }
        for (String side : List.of("keys", "values")) if (type.containsKey(side)) fields.put(side, of(type.get(side)));
        return new Shape((String) type.get("name"), (String) type.get("description"), of(type.get("items")), className, links, fields);
    }

    boolean is(String other) {
        return name.equals(other);
    }

    boolean isCompound() {
        return fields != null && !fields.isEmpty();
    }

    boolean isNode() {
        return is("nodes");
    }

    String usualType() {
        return switch (name) {
            case "list" -> items.usualType() + "[]";
            case "float" -> "double";
            case "bool" -> "boolean";
            case "string" -> "java.lang.String";
            case "bigint" -> "java.math.BigInteger";
            default -> name;
        };
    }
}
