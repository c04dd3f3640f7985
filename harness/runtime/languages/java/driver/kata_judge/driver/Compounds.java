package kata_judge.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Maps, and records and tuples as any class with as many fields, or as an array or a list. */
final class Compounds {
    private Compounds() {}

    /** By the spec's names if the class has them all, and else in the order of declaration. Null if the count differs. */
    private static List<Field> fieldsOf(Shape shape, Class<?> type) {
        Map<String, Field> own = new LinkedHashMap<>();
        for (Field field : type.getClassLoader() == null ? new Field[0] : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            field.setAccessible(true);
            own.put(field.getName(), field);
        }
        if (!own.keySet().containsAll(shape.fields().keySet())) {
            return own.size() == shape.fields().size() ? new ArrayList<>(own.values()) : null;
        }
        List<Field> named = new ArrayList<>();
        for (String name : shape.fields().keySet()) named.add(own.get(name));
        return named;
    }

    private static Map<Object, Object> newMap(Class<?> target) {
        if (target.isAssignableFrom(LinkedHashMap.class)) return new LinkedHashMap<>();
        return target.isAssignableFrom(TreeMap.class) ? new TreeMap<>() : null;
    }

    private static Type typeArgument(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }

    static boolean fits(Shape shape, Class<?> target) {
        if (shape.is("map")) return newMap(target) != null;
        if (Map.Entry.class.isAssignableFrom(target)) return shape.fields().size() == 2;
        return target.isArray() || Arguments.newCollection(target) != null || fieldsOf(shape, target) != null;
    }

    static Object build(Shape shape, Type type, List<?> wired, GivenNodes given) throws ReflectiveOperationException {
        Class<?> target = Arguments.raw(type);
        List<Shape> parts = new ArrayList<>(shape.fields().values());
        if (shape.is("map")) {
            Map<Object, Object> map = newMap(target);
            for (Object entry : wired) {
                Object key = Arguments.build(parts.get(0), typeArgument(type, 0), ((List<?>) entry).get(0), given);
                map.put(key, Arguments.build(parts.get(1), typeArgument(type, 1), ((List<?>) entry).get(1), given));
            }
            return map;
        }
        if (Map.Entry.class.isAssignableFrom(target)) {
            Class<?> concrete = target.isInterface() ? AbstractMap.SimpleEntry.class : target;
            return concrete.getConstructor(Object.class, Object.class).newInstance(
                    Arguments.build(parts.get(0), typeArgument(type, 0), wired.get(0), given),
                    Arguments.build(parts.get(1), typeArgument(type, 1), wired.get(1), given));
        }
        List<Field> fields = fieldsOf(shape, target);
        List<Object> values = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            Type declared = fields == null ? Arguments.itemType(type) : fields.get(index).getGenericType();
            if (declared instanceof TypeVariable) declared = typeArgument(type, List.of(target.getTypeParameters()).indexOf(declared));
            values.add(Arguments.build(parts.get(index), declared, wired.get(index), given));
        }
        if (fields != null) return newObject(target, fields, values);
        if (target.isArray()) {
            Object array = Array.newInstance(target.getComponentType(), values.size());
            for (int index = 0; index < values.size(); index++) Array.set(array, index, values.get(index));
            return array;
        }
        Collection<Object> collection = Arguments.newCollection(target);
        collection.addAll(values);
        return collection;
    }

    private static Object newObject(Class<?> type, List<Field> fields, List<Object> values) throws ReflectiveOperationException {
        if (!type.isRecord()) {
            Object made = Instances.of(type);
            for (int index = 0; index < values.size(); index++) fields.get(index).set(made, values.get(index));
            return made;
        }
        // A record's fields cannot be set, and its constructor may take them in another order.
        Class<?>[] types = new Class<?>[type.getRecordComponents().length];
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            Field field = type.getDeclaredField(type.getRecordComponents()[index].getName());
            types[index] = field.getType();
            arguments[index] = values.get(fields.indexOf(field));
        }
        Constructor<?> constructor = type.getDeclaredConstructor(types);
        constructor.setAccessible(true);
        return constructor.newInstance(arguments);
    }

    /** Null if the value has no parts. */
    private static List<Object> partsOf(Shape shape, Object value) throws IllegalAccessException {
        List<Object> parts = new ArrayList<>();
        if (value instanceof Map.Entry<?, ?> entry) {
            parts.add(entry.getKey());
            parts.add(entry.getValue());
        } else if (value instanceof Collection<?> items) parts.addAll(items);
        else if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) parts.add(Array.get(value, index));
        } else if (fieldsOf(shape, value.getClass()) != null) {
            for (Field field : fieldsOf(shape, value.getClass())) parts.add(field.get(value));
        }
        return parts.size() == shape.fields().size() ? parts : null;
    }

    /** False, with nothing written, if the value is not of the shape. */
    static boolean write(StringBuilder out, Shape shape, Object value, GivenNodes given) throws IllegalAccessException {
        if (shape.is("map") && !(value instanceof Map.Entry)) {
            if (!(value instanceof Map<?, ?> map)) return false;
            String separator = "";
            out.append('[');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(out.append(separator), shape, entry, given);
                separator = ",";
            }
        } else {
            List<Object> parts = partsOf(shape, value);
            if (parts == null) return false;
            int index = 0;
            for (Shape part : shape.fields().values()) Results.write(out.append(index == 0 ? '[' : ','), part, parts.get(index++), given);
        }
        out.append(']');
        return true;
    }
}
