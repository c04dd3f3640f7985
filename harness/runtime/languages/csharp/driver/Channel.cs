namespace KataJudge;

/// <summary>The standard input and output that the process began with, since .NET cannot reach descriptor 3 on every system.</summary>
static class Channel
{
    static readonly Stream requests = Console.OpenStandardInput(), answers = Console.OpenStandardOutput();
    static readonly byte[] buffer = new byte[1 << 16];
    static int start, end;

    /// <summary>Bytes, since a large request would take twice the room as a string.</summary>
    public static byte[] Receive()
    {
        var line = new MemoryStream();
        while (true)
        {
            int stop = Array.IndexOf(buffer, (byte)'\n', start, end - start);
            line.Write(buffer, start, (stop < 0 ? end : stop) - start);
            if (stop >= 0)
            {
                start = stop + 1;
                return line.ToArray();
            }
            (start, end) = (0, requests.Read(buffer));
            if (end == 0) Environment.Exit(0);
        }
    }

    public static void Send(Writer line) => answers.Write(Encoding.UTF8.GetBytes(line.Put("\n").Text.ToString()));
}
