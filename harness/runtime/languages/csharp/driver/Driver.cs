using System.Threading;

namespace KataJudge;

/// <summary>
/// Speaks the protocol of docs/drivers.md, or with the job `real` runs a program as it is.
/// Usage: driver function|program|real OUTPUT_BYTES REPEAT_MS. A case quicker than REPEAT_MS may be repeated to find a line.
/// </summary>
static class Driver
{
    const int StackBytes = 128 << 20;

    static bool isProgram;
    static long outputBytes, repeatMs;
    static Caller caller;

    static void Main(string[] argv)
    {
        (isProgram, outputBytes, repeatMs) = (argv[0] == "program", long.Parse(argv[1]), long.Parse(argv[2]));
        new Thread(argv[0] == "real" ? () => Programs.RunReal(repeatMs) : Serve, StackBytes).Start();
    }

    static Prepared Prepare(Assembly assembly, Reader input)
    {
        if (!isProgram) return (caller = caller?.Assembly == assembly ? caller : new Caller(assembly)).Prepare(input);
        byte[] bytes = Encoding.UTF8.GetBytes(input.String());
        return (output, _) =>
        {
            // Each run of a program starts afresh, even when it is timed.
            string printed = Programs.OutputFor(output == null ? Solution.Fresh() : assembly, bytes, outputBytes);
            output?.String(printed);
        };
    }

    static Writer Run(Assembly assembly, byte[] request)
    {
        var input = new Reader(request, "run ".Length);
        Prepared call = Prepare(assembly, input);
        var output = new Writer { Given = input.Given }.Put(isProgram ? "{\"stdout\":" : "{\"value\":");
        var clock = Stopwatch.StartNew();
        call(output, clock);
        return WithTime(output, clock);
    }

    static Writer Time(byte[] request)
    {
        var input = new Reader(request, "time ".Length);
        var batch = new Prepared[input.Int()];
        int start = ++input.At;
        for (int index = 0; index < batch.Length; index++)
        {
            if (!input.More()) input.At = start + 1;
            batch[index] = Prepare(Solution.Loaded(), input);
        }
        GC.Collect();
        var clock = Stopwatch.StartNew();
        foreach (Prepared call in batch) call(null, null);
        return WithTime(new Writer().Put("{\"value\":null"), clock);
    }

    static Writer WithTime(Writer output, Stopwatch clock)
    {
        double ms = clock.Elapsed.TotalMilliseconds;
        output.Put(",\"ms\":").Value(Shape.Char, ms);
        return output;
    }

    static Writer Answer(byte[] request)
    {
        var clock = Stopwatch.StartNew();
        try
        {
            return request[0] == 'r' ? Run(Solution.Fresh(), request) : Time(request);
        }
        catch (Exception error)
        {
            bool canRepeat = clock.ElapsedMilliseconds < repeatMs && !Host.HasAsked;
            return Failure.Of(error).Placed(canRepeat ? () => Run(Solution.Debuggable(), request) : null).Answer();
        }
    }

    static void Serve()
    {
        Channel.Send(new Writer().Put("{\"ready\":true}"));
        Stream errors = Console.OpenStandardError();
        while (true)
        {
            byte[] request = Channel.Receive();
            var gathered = new BufferedPrints(errors);
            var prints = new StreamWriter(Host.Output = gathered) { AutoFlush = true };
            Console.SetIn(new StreamReader(Host.Input = Stream.Null));
            Console.SetOut(prints);
            Console.SetError(prints);
            Writer answer = Answer(request);
            gathered.Drain();
            Channel.Send(answer.Put(Solution.HoldsTooMuch() ? ",\"retire\":true}" : "}"));
        }
    }
}
