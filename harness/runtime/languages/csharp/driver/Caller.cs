namespace KataJudge;

/// <summary>A case with its arguments built. It writes its result unless `output` is null, and stops the clock before that.</summary>
delegate void Prepared(Writer output, Stopwatch clock);

/// <summary>Calls a function, or a class's constructor and methods, in one loaded copy of the solution.</summary>
sealed class Caller
{
    static readonly Plan plan = new(new Reader(Solution.Read("plan.json")));
    static readonly string[] mayThrow = (Environment.GetEnvironmentVariable("KATA_MAY_THROW") ?? "").Split(',');

    public readonly Assembly Assembly;
    readonly Type owner;
    readonly Callee[] callees = new Callee[plan.Routines.Length];

    public Caller(Assembly assembly)
    {
        Assembly = assembly;
        owner = Array.Find(assembly.GetTypes(), type => type.FullName.Replace('+', '.') == plan.Owner)
            ?? throw new Failure("signature", $"{plan.Owner} is generic, so it needs a plain class that extends it");
    }

    Callee CalleeOf(int index)
    {
        if (callees[index] != null) return callees[index];
        Routine routine = plan.Routines[plan.IsClass ? index : 1];
        int[] indexes = index == 0 ? plan.ToConstructor : plan.ToMethod;
        if (plan.IsClass) indexes = Array.ConvertAll(routine.ParamNames, name => Array.IndexOf(routine.ParamNames, name));
        MethodBase[] overloads = index == 0
            ? owner.GetConstructors(Fields.Instance)
            : Array.FindAll(owner.GetMethods(Fields.Instance | BindingFlags.Static | BindingFlags.FlattenHierarchy), method => method.Name == routine.Declared);
        return callees[index] = Callee.Among(overloads, routine, indexes);
    }

    /// <summary>A static class has no constructor, and a struct need not have one.</summary>
    Callee Constructor(int count) => count == 0 && (owner.IsAbstract || owner.IsValueType && owner.GetConstructor(Type.EmptyTypes) == null) ? null : CalleeOf(0);

    object Create(Callee constructor, object[] initial) =>
        constructor?.Call(null, initial) ?? (owner.IsValueType ? Activator.CreateInstance(owner) : null);

    public Prepared Prepare(Reader input)
    {
        input.Given = new();
        return plan.IsClass ? PrepareClass(input) : PrepareFunction(input);
    }

    Prepared PrepareFunction(Reader input)
    {
        Routine routine = plan.Routines[1];
        Callee function = CalleeOf(1), constructor = function.IsStatic ? null : Constructor(plan.ToConstructor.Length);
        object[] initial = constructor?.NewArguments(), arguments = function.NewArguments();
        for (int index = 0; input.More(); index++)
        {
            int position = Array.IndexOf(plan.ToMethod, index), early = Array.IndexOf(plan.ToConstructor, index);
            if (position >= 0) arguments[position] = function.Builders[position](input);
            else initial[early] = constructor.Builders[early](input);
        }
        object After(int index) =>
            Array.IndexOf(plan.ToMethod, index) is int position and >= 0 ? arguments[position] : initial[Array.IndexOf(plan.ToConstructor, index)];
        return (output, clock) =>
        {
            object result = function.Call(Create(constructor, initial), arguments);
            // A query does its work only when it is read.
            if (output == null && result is IEnumerable lazy and not (ICollection or string)) foreach (object _ in lazy) { }
            if (output == null) return;
            clock.Stop();
            output.Put(plan.Watched.Length > 0 ? "[" : "").Value(routine.Returns, plan.Result < 0 ? result : After(plan.Result));
            foreach (int index in plan.Watched) output.Put(",").Value(routine.Params[index], After(index));
            output.Put(plan.Watched.Length > 0 ? "]" : "");
        };
    }

    sealed record Step(Routine Routine, Callee Callee, object[] Arguments);

    Prepared PrepareClass(Reader input)
    {
        var steps = new List<Step>();
        while (input.More())
        {
            string name = input.Next().String();
            int index = steps.Count == 0 ? 0 : plan.Routines.Length - 1;
            while (index > 0 && plan.Routines[index].Name != name) index--;
            Callee callee = index == 0 ? Constructor(plan.Routines[0].Params.Length) : CalleeOf(index);
            object[] arguments = callee?.NewArguments();
            for (int at = 0; input.More(); at++) arguments[at] = callee.Builders[at](input);
            steps.Add(new(plan.Routines[index], callee, arguments));
        }
        return (output, _) =>
        {
            object instance = Create(steps[0].Callee, steps[0].Arguments);
            output?.Put("[null");
            for (int at = 1; at < steps.Count; at++) Take(steps[at], instance, output?.Put(","));
            output?.Put("]");
        };
    }

    /// <summary>Writes the result at once, since a later call may change a list that this one returned.</summary>
    static void Take(Step step, object instance, Writer output)
    {
        object result;
        try
        {
            result = step.Callee.Call(instance, step.Arguments);
        }
        catch (Exception error) when (error is not (OutOfMemoryException or TypeInitializationException) && Array.IndexOf(mayThrow, step.Routine.Name) >= 0)
        {
            output?.Opaque("an exception");
            return;
        }
        output?.Value(step.Routine.Returns, step.Routine.Returns.Name == "void" ? null : result);
    }
}
