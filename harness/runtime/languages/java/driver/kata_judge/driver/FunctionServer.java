package kata_judge.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Calls a function, or a class's constructor and methods. */
final class FunctionServer implements Server {
    private static final List<String> MAY_THROW = List.of(System.getenv().getOrDefault("KATA_MAY_THROW", "").split(","));

    private final Build build;
    private final Routine routine;
    private final boolean isClass;
    private final Map<String, Entry> methodEntries = new HashMap<>();
    private Entry entry;
    /** Which params go to the constructor and which to the method. Null when the method takes them all. */
    private Map<?, ?> split;
    private ClassLoader timed;
    /** Keeps the compiler from dropping a timed call whose result is unused. */
    private volatile Object lastResult;

    /** A case with its arguments built, so that `call` does only the solution's work. */
    private interface Prepared {
        Object call() throws ReflectiveOperationException;

        void write(StringBuilder out, Object result) throws ReflectiveOperationException;
    }

    private record Target(Routine routine, Method method, Type[] types) {}

    FunctionServer(Build build) {
        this.build = build;
        Map<?, ?> plan = (Map<?, ?>) build.manifest.get("plan");
        routine = new Routine(plan);
        isClass = plan.get("kind").equals("class");
    }

    @Override
    public String run(String request, int start) throws ReflectiveOperationException {
        timed = null;
        Prepared prepared = prepare(build.newLoader(), (List<?>) Json.parse(request, start));
        Stopwatch stopwatch = new Stopwatch();
        Object result;
        try {
            result = prepared.call();
        } catch (InvocationTargetException error) {
            throw Failure.of(error, build.fileName, true);
        }
        StringBuilder out = new StringBuilder("{\"ms\":" + stopwatch.ms() + ",\"value\":");
        prepared.write(out, result);
        return out.append('}').toString();
    }

    @Override
    public String time(String request, int start, int calls) throws ReflectiveOperationException {
        if (timed == null) timed = build.newLoader();
        List<?> payloads = (List<?>) Json.parse(request, start);
        Prepared[] batch = new Prepared[calls];
        for (int index = 0; index < calls; index++) batch[index] = prepare(timed, (List<?>) payloads.get(index % payloads.size()));
        Object[] results = new Object[16];
        long began = System.nanoTime();
        for (int index = 0; index < calls; index++) results[index & 15] = batch[index].call();
        double ms = (System.nanoTime() - began) / 1e6;
        lastResult = results;
        return "{\"ms\":" + ms + ",\"value\":" + calls + "}";
    }

    private Prepared prepare(ClassLoader loader, List<?> payload) throws ReflectiveOperationException {
        if (entry == null) entry = findEntry();
        if (split != null) return prepareSplit(loader, payload);
        return isClass ? prepareClass(loader, payload) : prepareFunction(loader, payload);
    }

    private Entry findEntry() throws ClassNotFoundException {
        List<Class<?>> classes = build.classes();
        Map<?, ?> plan = (Map<?, ?>) build.manifest.get("entry");
        for (Object listed : (List<?>) plan.get("places")) {
            Map<?, ?> place = (Map<?, ?>) listed;
            split = (Map<?, ?>) place.get("split");
            Routine called = split == null ? routine : new Routine(routine, (List<?>) split.get("toMethod"));
            Entry found = isClass ? Entry.constructor(classes, routine, place) : Entry.function(classes, called, place);
            if (found != null) return found;
        }
        // Methods that were saved without a class have been put in one.
        if (plan.containsKey("loose")) return Entry.constructor(classes.get(0), routine);
        throw new Failure("signature", (String) plan.get("missing"));
    }

    private Object[] initialArguments(Constructor<?> constructor, Routine create, List<?> values, GivenNodes nodes)
            throws ReflectiveOperationException {
        Object[] given = create.arguments(Entry.parameterTypes(constructor), values, nodes);
        Object[] initial = Instances.blankArguments(constructor);
        System.arraycopy(given, 0, initial, initial.length - given.length, given.length);
        return initial;
    }

    private Prepared prepareSplit(ClassLoader loader, List<?> payload) throws ReflectiveOperationException {
        List<?> toConstructor = (List<?>) split.get("toConstructor");
        List<?> toMethod = (List<?>) split.get("toMethod");
        Routine create = new Routine(routine, toConstructor);
        Constructor<?> constructor = (Constructor<?>) Entry.constructor(entry.owner(), create).in(loader);
        Method method = (Method) entry.in(loader);
        GivenNodes nodes = new GivenNodes();
        Object[] initial = initialArguments(constructor, create, Routine.pick(payload, toConstructor), nodes);
        Object[] arguments = new Routine(routine, toMethod)
                .arguments(method.getGenericParameterTypes(), Routine.pick(payload, toMethod), nodes);
        return new Prepared() {
            @Override
            public Object call() throws ReflectiveOperationException {
                return method.invoke(constructor.newInstance(initial), arguments);
            }

            @Override
            public void write(StringBuilder out, Object result) throws ReflectiveOperationException {
                Results.write(out, routine.returns, result, nodes);
            }
        };
    }

    private Prepared prepareFunction(ClassLoader loader, List<?> payload) throws ReflectiveOperationException {
        Method method = (Method) entry.in(loader);
        GivenNodes nodes = new GivenNodes();
        Object[] arguments = routine.arguments(method.getGenericParameterTypes(), payload, nodes);
        Class.forName(method.getDeclaringClass().getName(), true, loader);
        Object receiver = entry.receiver(loader);
        return new Prepared() {
            @Override
            public Object call() throws ReflectiveOperationException {
                return method.invoke(receiver, arguments);
            }

            @Override
            public void write(StringBuilder out, Object result) throws ReflectiveOperationException {
                if (!routine.watched.isEmpty()) out.append('[');
                Results.write(out, routine.returns, routine.result < 0 ? result : arguments[routine.result], nodes);
                for (int index : routine.watched) Results.write(out.append(','), routine.params.get(index), arguments[index], nodes);
                if (!routine.watched.isEmpty()) out.append(']');
            }
        };
    }

    private Target target(ClassLoader loader, String name) throws ReflectiveOperationException {
        Routine wanted = null;
        for (Routine method : routine.methods) if (method.name.equals(name)) wanted = method;
        if (!methodEntries.containsKey(name)) methodEntries.put(name, Entry.method(entry.owner(), wanted));
        Method method = (Method) methodEntries.get(name).in(loader);
        return new Target(wanted, method, method.getGenericParameterTypes());
    }

    private Prepared prepareClass(ClassLoader loader, List<?> payload) throws ReflectiveOperationException {
        Constructor<?> constructor = (Constructor<?>) entry.in(loader);
        List<?> first = (List<?>) payload.get(0);
        GivenNodes nodes = new GivenNodes();
        Object[] initial = initialArguments(constructor, routine, first.subList(1, first.size()), nodes);
        Map<Object, Target> byName = new HashMap<>();
        List<Target> targets = new ArrayList<>();
        List<Object[]> arguments = new ArrayList<>();
        for (Object step : payload.subList(1, payload.size())) {
            List<?> call = (List<?>) step;
            if (!byName.containsKey(call.get(0))) byName.put(call.get(0), target(loader, (String) call.get(0)));
            Target target = byName.get(call.get(0));
            targets.add(target);
            arguments.add(target.routine.arguments(target.types, call.subList(1, call.size()), nodes));
        }
        return new Prepared() {
            @Override
            public Object call() throws ReflectiveOperationException {
                Object instance = constructor.newInstance(initial);
                StringBuilder results = new StringBuilder("[null");
                for (int index = 0; index < targets.size(); index++) {
                    Target target = targets.get(index);
                    Object result;
                    try {
                        result = target.method.invoke(instance, arguments.get(index));
                    } catch (InvocationTargetException error) {
                        if (!MAY_THROW.contains(target.routine.name) || !Failure.isException(error)) throw error;
                        results.append(",{\"$kata\":\"an exception\"}");
                        continue;
                    }
                    // Written at once, since a later call may change a list that this one returned.
                    if (target.routine.returns == null) results.append(",null");
                    else Results.write(results.append(','), target.routine.returns, result, nodes);
                }
                return results.append(']');
            }

            @Override
            public void write(StringBuilder out, Object results) {
                out.append((StringBuilder) results);
            }
        };
    }
}
