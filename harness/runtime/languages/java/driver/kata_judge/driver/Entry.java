package kata_judge.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A method or constructor of the solution. It is chosen once, and then found again in each new loader. */
record Entry(Class<?> owner, Executable chosen) {
    /** The method that the judge chose by its name. Which overload that means depends on types, so it is settled here. */
    static Entry function(List<Class<?>> classes, Routine routine, Map<?, ?> place) {
        List<Entry> found = new ArrayList<>();
        List<Entry> inOwner = new ArrayList<>();
        List<?> scope = (List<?>) place.get("owner");
        for (Class<?> owner : classes) {
            for (Entry entry : methodsOf(owner)) {
                if (!entry.chosen.getName().equals(place.get("name"))) continue;
                found.add(entry);
                if (scope.contains(owner.getSimpleName()) && routine.mismatch(entry.chosen) == null) inOwner.add(entry);
            }
        }
        return found.isEmpty() ? null : fitting(inOwner.isEmpty() ? found : inOwner, routine);
    }

    static Entry constructor(List<Class<?>> classes, Routine routine, Map<?, ?> place) {
        for (Class<?> owner : classes) {
            boolean isAbstract = Modifier.isAbstract(owner.getModifiers());
            if (!isAbstract && owner.getSimpleName().equals(place.get("name"))) return constructor(owner, routine);
        }
        return null;
    }

    static Entry constructor(Class<?> owner, Routine routine) {
        List<Entry> constructors = new ArrayList<>();
        for (Constructor<?> one : owner.getDeclaredConstructors()) constructors.add(new Entry(owner, one));
        return fitting(constructors, routine);
    }

    static Entry method(Class<?> owner, Routine routine) {
        Entry named = named(methodsOf(owner), routine);
        if (named == null) throw new Failure("signature", "the class has no method named " + routine.name);
        return named;
    }

    static Entry main(List<Class<?>> classes) {
        Entry found = null;
        for (Class<?> owner : classes) {
            for (Entry entry : methodsOf(owner)) {
                Class<?>[] types = entry.chosen.getParameterTypes();
                boolean fits = types.length == 0 || types.length == 1 && types[0] == String[].class;
                if (!fits || !entry.chosen.getName().equals("main")) continue;
                if (found == null || entry.rankAsMain() > found.rankAsMain()) found = entry;
            }
        }
        if (found == null) throw new Failure("signature", "found no main method");
        return found;
    }

    /** The declared types, less the outer object that an inner class's constructor is given. */
    static Type[] parameterTypes(Executable declared) {
        Type[] types = declared.getGenericParameterTypes();
        boolean hasOuter = declared instanceof Constructor && Instances.isInner(declared.getDeclaringClass());
        return hasOuter && types.length == declared.getParameterCount() ? Arrays.copyOfRange(types, 1, types.length) : types;
    }

    Executable in(ClassLoader loader) throws ReflectiveOperationException {
        Class<?> declaring = loader.loadClass(chosen.getDeclaringClass().getName());
        Class<?>[] types = chosen.getParameterTypes();
        for (int index = 0; index < types.length; index++) {
            if (types[index].getClassLoader() != null) types[index] = Class.forName(types[index].getName(), false, loader);
        }
        Executable found = chosen instanceof Method
                ? declaring.getDeclaredMethod(chosen.getName(), types)
                : declaring.getDeclaredConstructor(types);
        found.setAccessible(true);
        return found;
    }

    /** What a method is called on: null if it is static. */
    Object receiver(ClassLoader loader) throws ReflectiveOperationException {
        return Modifier.isStatic(chosen.getModifiers()) ? null : Instances.of(loader.loadClass(owner.getName()));
    }

    private int rank(Routine routine) {
        int modifiers = chosen.getModifiers();
        int visibility = Modifier.isPublic(modifiers) ? 2 : Modifier.isPrivate(modifiers) ? 0 : 1;
        return (chosen.getName().equals(routine.name) ? 4 : 0) + visibility;
    }

    private int rankAsMain() {
        int usual = (Modifier.isStatic(chosen.getModifiers()) ? 8 : 0) + 8 * chosen.getParameterCount();
        int place = (owner.isMemberClass() ? 0 : 4) + (Modifier.isPublic(owner.getModifiers()) ? 2 : 0);
        return usual + place + (List.of("Main", "Solution").contains(owner.getSimpleName()) ? 1 : 0);
    }

    private static List<Entry> methodsOf(Class<?> owner) {
        List<Entry> entries = new ArrayList<>();
        for (Class<?> type = owner; type != null && type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                boolean needsObject = !Modifier.isStatic(method.getModifiers());
                if (method.isSynthetic() || needsObject && Modifier.isAbstract(owner.getModifiers())) continue;
                entries.add(new Entry(owner, method));
            }
        }
        return entries;
    }

    private static List<Entry> withName(List<Entry> entries, Routine routine) {
        List<Entry> found = new ArrayList<>();
        for (Entry entry : entries) if (routine.isNamed(entry.chosen.getName())) found.add(entry);
        return found;
    }

    private static Entry named(List<Entry> entries, Routine routine) {
        List<Entry> found = withName(entries, routine);
        return found.isEmpty() ? null : fitting(found, routine);
    }

    /** Of overloads that all fit, the one whose types are nearest the spec's. */
    private static Entry fitting(List<Entry> entries, Routine routine) {
        Entry best = null;
        for (Entry entry : entries) {
            if (routine.mismatch(entry.chosen) != null) continue;
            int lead = best == null ? 1 : entry.rank(routine) - best.rank(routine);
            if (lead > 0 || lead == 0 && routine.nearness(entry.chosen) > routine.nearness(best.chosen)) best = entry;
        }
        if (best == null) throw new Failure("signature", routine.mismatch(entries.get(0).chosen));
        return best;
    }

    
}
