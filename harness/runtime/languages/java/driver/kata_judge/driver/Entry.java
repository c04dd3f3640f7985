package kata_judge.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/** A method or constructor of the solution. It is chosen once, and then found again in each new loader. */
record Entry(Class<?> owner, Executable chosen) {
    /** By its name in any spelling; else the only one that fits, or the most visible of those. */
    static Entry function(List<Class<?>> classes, Routine routine) {
        List<Entry> all = new ArrayList<>();
        for (Class<?> owner : classes) all.addAll(methodsOf(owner));
        Entry named = named(all, routine);
        if (named != null) return named;
        List<Entry> offered = new ArrayList<>();
        List<Entry> best = new ArrayList<>();
        TreeSet<String> names = new TreeSet<>();
        for (Entry entry : all) {
            if (entry.chosen.getName().equals("main") || entry.owner.getSimpleName().endsWith("Node")) continue;
            offered.add(entry);
            names.add(entry.chosen.getName());
            if (routine.mismatch(entry.chosen) != null) continue;
            if (!best.isEmpty() && entry.rank(routine) > best.get(0).rank(routine)) best.clear();
            if (best.isEmpty() || entry.rank(routine) == best.get(0).rank(routine)) best.add(entry);
        }
        if (best.size() == 1) return best.get(0);
        if (offered.size() == 1) return fitting(offered, routine);
        throw notFound("method", routine.name, names);
    }

    /** Of the class with that name in any spelling; else of the only one that has all the methods. */
    static Entry constructor(List<Class<?>> classes, Routine routine) {
        List<Class<?>> named = new ArrayList<>();
        List<Class<?>> complete = new ArrayList<>();
        TreeSet<String> names = new TreeSet<>();
        for (Class<?> type : classes) {
            if (Modifier.isAbstract(type.getModifiers())) continue;
            names.add(type.getSimpleName());
            if (routine.isNamed(type.getSimpleName())) named.add(type);
            boolean hasAll = true;
            for (Routine method : routine.methods) hasAll &= !withName(methodsOf(type), method).isEmpty();
            if (hasAll) complete.add(type);
        }
        if (named.isEmpty() && complete.size() != 1) throw notFound("class", routine.name, names);
        Class<?> owner = (named.isEmpty() ? complete : named).get(0);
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
        int place = List.of("Solution", "Result").contains(owner.getSimpleName()) ? 8 : owner.isMemberClass() ? 0 : 4;
        return (chosen.getName().equals(routine.name) ? 16 : 0) + place + visibility;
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

    private static Failure notFound(String kind, String name, TreeSet<String> others) {
        String defined = others.isEmpty() ? "" : "; the file defines " + String.join(", ", others);
        return new Failure("signature", "found no " + kind + " named " + name + defined);
    }
}
