namespace KataJudge;

/// <summary>A program's output, held in memory up to a limit.</summary>
sealed class Capture : MemoryStream
{
    public long Limit;

    public override void Write(byte[] bytes, int offset, int count)
    {
        if (Length + count > Limit) throw new Failure("output", "wrote too much");
        base.Write(bytes, offset, count);
    }

    public override void WriteByte(byte value) => Write(new[] { value }, 0, 1);

    /// <summary>It is read after the program has closed it.</summary>
    protected override void Dispose(bool disposing) { }
}

/// <summary>The real standard input. A short one is kept, so that a failure can be repeated to find its line.</summary>
sealed class Recorder : MemoryStream
{
    const int MaxBytes = 1 << 20;

    readonly Stream input = Console.OpenStandardInput();
    public MemoryStream Kept = new();

    public override bool CanSeek => false;

    public override int Read(byte[] bytes, int offset, int count)
    {
        int length = input.Read(bytes, offset, count);
        Kept?.Write(bytes, offset, length);
        if (Kept?.Length > MaxBytes) Kept = null;
        return length;
    }

    public override int ReadByte()
    {
        var one = new byte[1];
        return Read(one, 0, 1) == 1 ? one[0] : -1;
    }
}

/// <summary>
/// Where a case's prints go. The first are written at once, so that a time limit does not lose what a report shows.
/// The rest are gathered, so that debug prints do not cause one.
/// </summary>
sealed class BufferedPrints : MemoryStream
{
    const int ChunkBytes = 8192;

    readonly Stream target;
    long written;

    public BufferedPrints(Stream target) => this.target = target;

    public override void Write(byte[] bytes, int offset, int count)
    {
        base.Write(bytes, offset, count);
        if ((written += count) < ChunkBytes || Length >= ChunkBytes) Drain();
    }

    public void Drain()
    {
        if (Length > 0) target.Write(GetBuffer(), 0, (int)Length);
        SetLength(0);
    }

    protected override void Dispose(bool disposing) { }
}
