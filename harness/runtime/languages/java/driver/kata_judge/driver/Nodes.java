package kata_judge.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A class of nodes, the solution's own or the supplied one, known by its fields. */
final class Nodes {
    private final Shape shape;
    private final Class<?> type;
    final Field value;
    /** In the order of the shape's links. */
    final Field[] links;

    private Nodes(Shape shape, Class<?> type, Field value, Field[] links) {
        this.shape = shape;
        this.type = type;
        this.value = value;
        this.links = links;
    }

    /** Null if the class is no such node. */
    static Nodes of(Shape shape, Class<?> type) {
        Field[] links = new Field[shape.links().size()];
        for (int index = 0; index < links.length; index++) links[index] = field(type, shape.links().get(index).name());
        Field value = field(type, "val", "value", "data", "key");
        boolean isComplete = value != null && !Arrays.asList(links).contains(null);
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

    /** Builds the nodes of a table, and gives its root. */
    Object build(Map<?, ?> table, GivenNodes given) throws ReflectiveOperationException {
        Constructor<?> constructor = Instances.simplestConstructor(type);
        Object[] blanks = Instances.blankArguments(constructor);
        List<Object> nodes = new ArrayList<>();
        for (Object held : (List<?>) table.get("val")) {
            Object node = constructor.newInstance(blanks);
            value.set(node, Arguments.build(shape.items(), value.getGenericType(), held, given));
            nodes.add(node);
        }
        given.nodes.addAll(nodes);
        for (int link = 0; link < links.length; link++) {
            List<?> column = (List<?>) table.get(shape.links().get(link).name());
            for (int row = 0; row < nodes.size(); row++) links[link].set(nodes.get(row), targets(links[link], column.get(row), given));
        }
        return given.at(table.get("root"));
    }

    private Object targets(Field link, Object numbers, GivenNodes given) {
        if (!(numbers instanceof List<?> many)) return given.at(numbers);
        Collection<Object> targets = link.getType().isArray() ? new ArrayList<>() : Arguments.newCollection(link.getType());
        for (Object number : many) targets.add(given.at(number));
        return link.getType().isArray() ? targets.toArray((Object[]) Array.newInstance(type, 0)) : targets;
    }
}
