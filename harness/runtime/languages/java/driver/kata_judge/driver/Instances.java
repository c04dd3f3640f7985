package kata_judge.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;

/** Makes objects of a solution's classes, whatever constructors they have. */
final class Instances {
    private Instances() {}

    static Object of(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = simplestConstructor(type);
        return constructor.newInstance(blankArguments(constructor));
    }

    static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    static Constructor<?> simplestConstructor(Class<?> type) {
        Constructor<?> simplest = null;
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            if (simplest == null || other.getParameterCount() < simplest.getParameterCount()) simplest = other;
        }
        if (simplest == null || Modifier.isAbstract(type.getModifiers())) {
            throw new Failure("signature", type.getSimpleName() + " is abstract, so no object of it can be made");
        }
        simplest.setAccessible(true);
        return simplest;
    }

    /** Zeros and nulls, after the outer object if it is an inner class. */
    static Object[] blankArguments(Constructor<?> constructor) throws ReflectiveOperationException {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] values = new Object[types.length];
        for (int index = 0; index < types.length; index++) values[index] = Array.get(Array.newInstance(types[index], 1), 0);
        if (isInner(constructor.getDeclaringClass())) values[0] = of(types[0]);
        return values;
    }
}
