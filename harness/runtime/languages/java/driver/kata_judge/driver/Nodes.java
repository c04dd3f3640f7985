package kata_judge.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** A class of list or tree nodes, the solution's own or the supplied one, known by its fields. */
final class Nodes {
    private final Shape shape;
    private final Class<?> type;
    final Field value;
    /** `next`, or `left` and `right`. */
    final Field[] links;

    private Nodes(Shape shape, Class<?> type, Field value, Field[] links) {
        this.shape = shape;
        this.type = type;
        this.value = value;
        this.links = links;
    }

    /** Null if the class is no such node. */
    static Nodes of(Shape shape, Class<?> type) {
        Field[] links = shape.is("linked-list")
                ? new Field[] {field(type, "next")}
                : new Field[] {field(type, "left"), field(type, "right")};
        Field value = field(type, "val", "value", "data", "key");
        boolean isComplete = value != null && links[0] != null && links[links.length - 1] != null;
        return isComplete ? new Nodes(shape, type, value, links) : null;
    }

    private static Field field(Class<?> type, String... names) {
        for (String name : names) {
            for (Class<?> owner = type; owner != null && owner.getClassLoader() != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (!field.getName().equals(name) || Modifier.isStatic(field.getModifiers())) continue;
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        return null;
    }

    /** From a list's values, or a tree's in level order. */
    Object build(List<?> values) throws ReflectiveOperationException {
        Constructor<?> constructor = Instances.simplestConstructor(type);
        Object[] blanks = Instances.blankArguments(constructor);
        List<Object> nodes = new ArrayList<>();
        for (int index = 0; index < values.size(); index++) {
            if (values.get(index) == null && links.length == 2) continue;
            Object node = constructor.newInstance(blanks);
            value.set(node, Arguments.build(shape.items(), value.getGenericType(), values.get(index)));
            if (index > 0) links[(index - 1) % links.length].set(nodes.get((index - 1) / links.length), node);
            nodes.add(node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }
}
