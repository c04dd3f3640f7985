namespace KataJudge;

/// <summary>Runs a program's `Main`: for real, or with its standard input and output held in memory.</summary>
static class Programs
{
    static readonly UTF8Encoding utf8 = new(false);
    static readonly string outputPath = Environment.GetEnvironmentVariable("OUTPUT_PATH");

    static int CallMain(Assembly assembly, Stream input)
    {
        Console.SetIn(new StreamReader(Host.Input = input, utf8));
        MethodInfo main = assembly.EntryPoint;
        object[] arguments = main.GetParameters().Length > 0 ? new object[] { Array.Empty<string>() } : null;
        return main.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null) as int? ?? Environment.ExitCode;
    }

    /// <summary>One character per byte.</summary>
    public static string OutputFor(Assembly assembly, byte[] input, long outputBytes)
    {
        var printed = new Capture { Limit = outputBytes };
        (int Status, byte[] Printed, byte[] Written)? ending = null;
        // What a `finally` or a `catch` writes after an exit would never have been written.
        Host.OnExit = status => ending ??= (status, printed.ToArray(), File.Exists(outputPath) ? File.ReadAllBytes(outputPath) : Array.Empty<byte>());
        File.Delete(outputPath);
        Console.SetOut(new StreamWriter(Host.Output = printed, utf8) { AutoFlush = true });
        try
        {
            Host.OnExit(CallMain(assembly, new MemoryStream(input)));
        }
        catch when (ending != null) { }
        var (code, onOutput, inFile) = ending.Value;
        if (code != 0) throw new Failure("runtime", $"exited with status {code}");
        if (onOutput.Length + inFile.Length > outputBytes) throw new Failure("output", "wrote too much");
        return Encoding.Latin1.GetString(inFile.Length > 0 ? inFile : onOutput);
    }

    public static void RunReal(long repeatMs)
    {
        var input = new Recorder();
        var clock = Stopwatch.StartNew();
        void Repeat()
        {
            Host.Output = Stream.Null;
            CallMain(Solution.Debuggable(), new MemoryStream(input.Kept.ToArray()));
        }
        void Fail(Exception error)
        {
            Failure failure = Failure.Of(error).Placed(input.Kept != null && clock.ElapsedMilliseconds < repeatMs ? Repeat : null);
            Console.OpenStandardError().Write(utf8.GetBytes(failure.Report()));
            Environment.Exit(1);
        }
        AppDomain.CurrentDomain.UnhandledException += (_, unhandled) =>
        {
            input.Kept = null;
            Fail((Exception)unhandled.ExceptionObject);
        };
        try
        {
            Environment.ExitCode = CallMain(Solution.Fresh(), input);
        }
        catch (Exception error)
        {
            Fail(error);
        }
    }
}
