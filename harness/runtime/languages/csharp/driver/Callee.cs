namespace KataJudge;

/// <summary>A constructor or method of the solution's, and how to build each of its arguments.</summary>
sealed class Callee
{
    readonly MethodBase method;
    readonly object[] defaults;
    public readonly Builder[] Builders;
    /// <summary>Why it cannot take the problem's params, or null if it can.</summary>
    readonly string mismatch;

    Callee(MethodBase method, Routine routine, int[] indexes)
    {
        this.method = method;
        ParameterInfo[] declared = method.GetParameters();
        defaults = Array.ConvertAll(declared, parameter => parameter.IsOptional ? parameter.DefaultValue : null);
        Builders = new Builder[indexes.Length];
        string title = method.IsConstructor ? method.DeclaringType.Name : method.Name;
        if (declared.Length < indexes.Length || declared.Length > indexes.Length && !declared[indexes.Length].IsOptional)
            mismatch = $"{title} takes {declared.Length} parameters, but the problem passes {indexes.Length}";
        else if (method.ContainsGenericParameters) mismatch = $"{title} is generic, so it needs a plain method that calls it";
        for (int at = 0; at < indexes.Length && mismatch == null; at++)
        {
            Shape shape = routine.Params[indexes[at]];
            if ((Builders[at] = Arguments.For(shape, declared[at].ParameterType)) != null) continue;
            mismatch = $"{title} takes {routine.ParamNames[indexes[at]]} as {Failure.NameOf(declared[at].ParameterType)}, "
                + $"but the problem passes a value of type {shape.Description}";
        }
    }

    public bool IsStatic => method.IsStatic;

    int Rank => (mismatch == null ? 4 : 0) + (defaults.Length == Builders.Length ? 2 : 0) + (method.IsPublic ? 1 : 0);

    /// <summary>The overload that best takes the routine's params with these indexes.</summary>
    public static Callee Among(MethodBase[] overloads, Routine routine, int[] indexes)
    {
        Callee best = null;
        foreach (MethodBase overload in overloads)
            if (new Callee(overload, routine, indexes) is Callee next && (best == null || next.Rank > best.Rank)) best = next;
        if (best == null || best.mismatch != null) throw new Failure("signature", best?.mismatch ?? $"found nothing to call as {routine.Name}");
        return best;
    }

    public object[] NewArguments() => (object[])defaults.Clone();

    public object Call(object receiver, object[] arguments) =>
        method is ConstructorInfo constructor
            ? constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, arguments, null)
            : method.Invoke(receiver, BindingFlags.DoNotWrapExceptions, null, arguments, null);
}
