namespace KataJudge;

/// <summary>What a solution is given in place of the calls that would reach the channel or end the driver.</summary>
public static class Host
{
    /// <summary>Null for the real one.</summary>
    internal static Stream Input, Output;
    internal static Action<int> OnExit = Environment.Exit;
    internal static bool HasAsked;

    public static Stream OpenStandardInput(int bufferSize = 0) => Input ?? Console.OpenStandardInput();

    public static Stream OpenStandardOutput(int bufferSize = 0) => Output ?? Console.OpenStandardOutput();

    [System.Diagnostics.CodeAnalysis.DoesNotReturn]
    public static void Exit(int exitCode)
    {
        OnExit(exitCode);
        throw new Failure("runtime", $"exited with status {exitCode}");
    }

    /// <summary>Has the judge answer a solution's call.</summary>
    public static T Ask<T>(string name, params object[] arguments)
    {
        var call = new Writer().Put("{\"call\":[").String(name);
        foreach (object argument in arguments) call.Put(",").Value(Shape.Char, argument);
        HasAsked = true;
        Channel.Send(call.Put("]}"));
        var reply = new Reader(Channel.Receive());
        return (T)Convert.ChangeType(reply.Peek == '"' ? reply.String() : reply.Word(), typeof(T), System.Globalization.CultureInfo.InvariantCulture);
    }
}
