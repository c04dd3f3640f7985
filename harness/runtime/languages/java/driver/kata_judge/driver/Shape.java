package kata_judge.driver;

import java.util.Map;

/** A type of the spec. */
record Shape(String name, Shape items) {
    static Shape of(Object json) {
        return json instanceof Map<?, ?> type ? new Shape((String) type.get("name"), of(type.get("items"))) : null;
    }

    boolean is(String other) {
        return name.equals(other);
    }

    boolean isNode() {
        return is("linked-list") || is("binary-tree");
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

    String describe() {
        return items == null ? name : name + " of " + items.describe();
    }
}
