package kata_judge.driver;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Vector;

/** Builds a value of the spec as whichever Java type the solution declares. */
final class Arguments {
    
    private static final List<Class<?>> PLAIN =
            List.of(int.class, long.class, double.class, boolean.class, char.class, float.class, short.class, byte.class);
    private static final List<Class<?>> BOXED = List.of(
            Integer.class, Long.class, Double.class, Boolean.class, Character.class, Float.class, Short.class, Byte.class);

    private Arguments() {}

    static boolean fits(Shape shape, Type type) {
        Class<?> target = boxed(raw(type));
        if (shape.isNode()) return Nodes.of(shape, target) != null;
        if (target == Object.class) return true;
        if (shape.isCompound()) return Compounds.fits(shape, target);
        if (target.isArray() || newCollection(target) != null) {
            return (shape.is("list") || shape.is("string")) && fits(itemsOf(shape), itemType(type));
        }
        boolean isText = target.isAssignableFrom(String.class) || target == StringBuilder.class;
        return switch (shape.name()) {
            case "list" -> isText && shape.items().is("char");
            case "string", "char" -> isText || target == Character.class;
            case "bool" -> target == Boolean.class;
            case "float" -> target.isAssignableFrom(Double.class) || target == Float.class || target == BigDecimal.class;
            default -> Number.class.isAssignableFrom(target) || target == Comparable.class || isText && shape.is("bigint");
        };
    }

    static Object build(Shape shape, Type type, Object value, GivenNodes given) throws ReflectiveOperationException {
        Class<?> declared = raw(type);
        if (value instanceof Long whole && declared == int.class && whole == whole.intValue()) return whole.intValue();
        if (value == null && declared.isPrimitive()) throw tooNarrow(null, declared);
        if (value == null) return null;
        if (shape.isNode()) return Nodes.of(shape, declared).build((Map<?, ?>) value, given);
        if (shape.isCompound()) return Compounds.build(shape, type, (List<?>) value, given);
        if (declared == char[].class && value instanceof String text) return text.toCharArray();
        if (declared.isArray() || value instanceof List || declared != Object.class && newCollection(declared) != null) {
            List<?> items = value instanceof String text ? charactersOf(text) : (List<?>) value;
            return collection(itemsOf(shape), type, items, given);
        }
        return scalar(shape, declared, value);
    }

    private static Object collection(Shape shape, Type type, List<?> items, GivenNodes given) throws ReflectiveOperationException {
        Class<?> target = raw(type);
        Type itemType = itemType(type);
        if (target == int[].class) {
            int[] numbers = new int[items.size()];
            for (int index = 0; index < numbers.length; index++) numbers[index] = (int) build(shape, itemType, items.get(index), given);
            return numbers;
        }
        if (target.isArray()) {
            Object array = Array.newInstance(target.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) Array.set(array, index, build(shape, itemType, items.get(index), given));
            return array;
        }
        Collection<Object> built = newCollection(target);
        if (built == null) {
            StringBuilder text = new StringBuilder();
            for (Object item : items) text.append(item);
            return target == StringBuilder.class ? text : text.toString();
        }
        for (Object item : items) built.add(build(shape, itemType, item, given));
        return built;
    }

    private static Object scalar(Shape shape, Class<?> declared, Object value) {
        Class<?> target = boxed(declared);
        boolean isOpen = target == Object.class || target == Number.class || target == Comparable.class;
        if (value instanceof Boolean) return value;
        if (value instanceof String text && (!shape.is("bigint") || !isOpen && !Number.class.isAssignableFrom(target))) {
            if (target == StringBuilder.class) return new StringBuilder(text);
            if (target != Character.class && !(isOpen && shape.is("char"))) return text;
            if (text.length() != 1) throw tooNarrow('"' + text + '"', declared);
            return text.charAt(0);
        }
        Number number = value instanceof String digits ? new BigInteger(digits) : (Number) value;
        if (target == Double.class || isOpen && shape.is("float")) return number.doubleValue();
        if (target == Float.class) return number.floatValue();
        if (target == BigDecimal.class) return new BigDecimal(number.toString());
        if (target == BigInteger.class || isOpen && shape.is("bigint")) return new BigInteger(number.toString());
        long whole = number.longValue();
        if (number instanceof BigInteger big && big.bitLength() > 63) throw tooNarrow(value, declared);
        if (target == Long.class || isOpen && shape.is("long")) return whole;
        if (target == Short.class && whole == (short) whole) return (short) whole;
        if (target == Byte.class && whole == (byte) whole) return (byte) whole;
        if ((target == Integer.class || isOpen) && whole == (int) whole) return (int) whole;
        throw tooNarrow(value, declared);
    }

    private static Failure tooNarrow(Object value, Class<?> declared) {
        return new Failure("runtime", "the input holds " + value + ", which does not fit the declared type " + declared.getSimpleName());
    }

    private static List<String> charactersOf(String text) {
        List<String> characters = new ArrayList<>();
        for (char character : text.toCharArray()) characters.add(String.valueOf(character));
        return characters;
    }

    static Collection<Object> newCollection(Class<?> target) {
        if (target != Object.class && !Iterable.class.isAssignableFrom(target)) return null;
        if (target.isAssignableFrom(ArrayList.class)) return new ArrayList<>();
        if (target.isAssignableFrom(LinkedList.class)) return new LinkedList<>();
        if (target.isAssignableFrom(LinkedHashSet.class)) return new LinkedHashSet<>();
        return target == Vector.class ? new Vector<>() : null;
    }

    private static Shape itemsOf(Shape shape) {
        return shape.is("string") ? Shape.CHAR : shape.items();
    }

    static Type itemType(Type type) {
        if (type instanceof WildcardType wildcard) return itemType(wildcard.getUpperBounds()[0]);
        if (type instanceof ParameterizedType generic) return generic.getActualTypeArguments()[0];
        if (type instanceof GenericArrayType array) return array.getGenericComponentType();
        return raw(type).isArray() ? raw(type).getComponentType() : Object.class;
    }

    static Class<?> raw(Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return raw(generic.getRawType());
        if (type instanceof GenericArrayType array) return raw(array.getGenericComponentType()).arrayType();
        if (type instanceof WildcardType wildcard) return raw(wildcard.getUpperBounds()[0]);
        return raw(((TypeVariable<?>) type).getBounds()[0]);
    }

    private static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? BOXED.get(PLAIN.indexOf(type)) : type;
    }
}
