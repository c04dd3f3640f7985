package kata_judge.driver;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A function, constructor or method as the spec has it. */
final class Routine {
    final String name;
    final List<String> paramNames = new ArrayList<>();
    final List<Shape> params = new ArrayList<>();
    /** Null if it gives nothing. */
    final Shape returns;
    /** The index of the param that is changed in place, or -1. */
    final int result;
    /** The indexes of the params that are sent back after the result. */
    final List<Integer> watched = new ArrayList<>();
    final List<Routine> methods = new ArrayList<>();

    Routine(Map<?, ?> plan) {
        name = (String) plan.get("name");
        returns = Shape.of(plan.get("returns"));
        result = plan.get("result") instanceof Long index ? index.intValue() : -1;
        for (Object param : (List<?>) plan.get("params")) {
            paramNames.add((String) ((Map<?, ?>) param).get("name"));
            params.add(Shape.of(((Map<?, ?>) param).get("type")));
        }
        if (plan.get("watched") instanceof List<?> indexes) {
            for (Object index : indexes) watched.add(((Long) index).intValue());
        }
        if (plan.get("methods") instanceof List<?> listed) {
            for (Object method : listed) methods.add(new Routine((Map<?, ?>) method));
        }
    }

    /** The same with only some of its params, for a solution that gives the others to a constructor. */
    Routine(Routine whole, List<?> indexes) {
        name = whole.name;
        returns = whole.returns;
        result = -1;
        paramNames.addAll(pick(whole.paramNames, indexes));
        params.addAll(pick(whole.params, indexes));
    }

    static <T> List<T> pick(List<T> values, List<?> indexes) {
        List<T> picked = new ArrayList<>();
        for (Object index : indexes) picked.add(values.get(((Long) index).intValue()));
        return picked;
    }

    /** In any spelling. */
    boolean isNamed(String other) {
        return other.replace("_", "").equalsIgnoreCase(name.replace("_", ""));
    }

    /** Why the solution's declaration cannot stand for this, or null if it can. */
    String mismatch(Executable declared) {
        String title = declared instanceof Method ? declared.getName() : declared.getDeclaringClass().getSimpleName();
        Type[] types = Entry.parameterTypes(declared);
        if (types.length != params.size()) {
            String passed = params.isEmpty() ? "none" : params.size() + ": " + String.join(", ", paramNames);
            String taken = types.length + (types.length == 1 ? " parameter" : " parameters");
            return title + " takes " + taken + ", but the problem passes " + passed;
        }
        for (int index = 0; index < types.length; index++) {
            if (Arguments.fits(params.get(index), types[index])) continue;
            return title + " takes " + paramNames.get(index) + " as " + types[index].getTypeName()
                    + ", but the problem passes a value of type " + params.get(index).describe();
        }
        boolean isVoid = declared instanceof Method method && method.getReturnType() == void.class;
        if (!isVoid || returns == null || result >= 0) return null;
        return title + " returns nothing, but the problem expects a value of type " + returns.describe();
    }

    /** How many of the declared types are the usual ones for the spec's. */
    int nearness(Executable declared) {
        Type[] types = Entry.parameterTypes(declared);
        int count = 0;
        for (int index = 0; index < types.length; index++) {
            if (types[index].getTypeName().equals(params.get(index).usualType())) count++;
        }
        return count;
    }

    Object[] arguments(Type[] types, List<?> values, GivenNodes given) throws ReflectiveOperationException {
        Object[] built = new Object[types.length];
        for (int index = 0; index < built.length; index++) {
            built[index] = Arguments.build(params.get(index), types[index], values.get(index), given);
        }
        return built;
    }
}
