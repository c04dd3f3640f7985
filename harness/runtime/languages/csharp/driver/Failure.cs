namespace KataJudge;

/// <summary>A failed case as the judge is told of it: a kind, a message and a line of the user's own file.</summary>
sealed class Failure : Exception
{
    public readonly string Kind;
    public int Line;
    /// <summary>The called function let an exception out.</summary>
    public bool Thrown;
    /// <summary>Optimised code shares one place in a method for each error that the runtime checks for, so its line is wrong.</summary>
    public bool IsMisplaced;

    public Failure(string kind, string message) : base(message.Length > 2000 ? message[..2000] : message) => Kind = kind;

    public static Failure TooNarrow(string value, Type type) =>
        new("runtime", $"the input holds {value}, which does not fit the declared type {NameOf(type)}");

    public static string NameOf(Type type) =>
        type.IsGenericType ? $"{type.Name.Split('`')[0]}<{string.Join(", ", Array.ConvertAll(type.GenericTypeArguments, NameOf))}>" : type.Name;

    public static Failure Of(Exception error)
    {
        bool isLoading = error is TypeInitializationException;
        while (error is TypeInitializationException or TargetInvocationException && error.InnerException != null) error = error.InnerException;
        if (error is Failure known) return known;
        bool isMemory = error is OutOfMemoryException;
        int line = isMemory ? 0 : LineOf(error);
        return new(isMemory ? "memory" : "runtime", $"{error.GetType().Name}: {error.Message}")
        {
            Line = line,
            Thrown = !isLoading && !isMemory,
            IsMisplaced = error is IndexOutOfRangeException or ArithmeticException,
        };
    }

    static int LineOf(Exception error)
    {
        foreach (StackFrame frame in new StackTrace(error, true).GetFrames())
            if (frame.GetFileName()?.EndsWith("kata-solution.cs") == true) return frame.GetFileLineNumber();
        return 0;
    }

    /// <summary>Mends a wrong line by failing again in code that is not optimised. Without `repeat` it is left out.</summary>
    public Failure Placed(Action repeat)
    {
        if (!IsMisplaced) return this;
        Line = 0;
        (TextWriter output, TextWriter errors) = (Console.Out, Console.Error);
        Console.SetOut(TextWriter.Null);
        Console.SetError(TextWriter.Null);
        try
        {
            repeat?.Invoke();
        }
        catch (Exception again)
        {
            if (Of(again) is Failure second && second.Message == Message) Line = second.Line;
        }
        Console.SetOut(output);
        Console.SetError(errors);
        return this;
    }

    /// <summary>Without its closing brace.</summary>
    public Writer Answer() =>
        new Writer().Put($"{{\"error\":{{\"kind\":\"{Kind}\",\"line\":{Line},\"thrown\":{(Thrown ? "true" : "false")},\"message\":").String(Message).Put("}");

    public string Report() => $"\nkata: {Kind} error{(Line > 0 ? $" on line {Line}" : "")}: {Message}\n";
}
