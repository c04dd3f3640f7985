using System.Buffers.Text;
using System.Globalization;

namespace KataJudge;

/// <summary>Walks JSON that the judge wrote, so it checks nothing and meets no spaces.</summary>
sealed class Reader
{
    readonly byte[] bytes;
    public int At;
    /// <summary>The nodes built so far, by their numbers.</summary>
    public List<object> Given = new();

    public Reader(byte[] bytes, int at = 0)
    {
        this.bytes = bytes;
        At = at;
    }

    public char Peek => At < bytes.Length ? (char)bytes[At] : ']';

    /// <summary>Steps into a list or an object, or on to its next entry. At the end it steps out and gives false.</summary>
    public bool More()
    {
        if (Peek is not (']' or '}')) At++;
        if (Peek is not (']' or '}')) return true;
        At++;
        return false;
    }

    /// <summary>More, for a list whose length is known.</summary>
    public Reader Next()
    {
        More();
        return this;
    }

    /// <summary>A number, true, false or null.</summary>
    public string Word()
    {
        int start = At;
        while (Peek is not (',' or ']' or '}')) At++;
        return Encoding.UTF8.GetString(bytes, start, At - start);
    }

    public int Int()
    {
        if (!Utf8Parser.TryParse(bytes.AsSpan(At), out int number, out int length))
            throw Failure.TooNarrow(Peek == '"' ? String() : Word(), typeof(int));
        At += length;
        return number;
    }

    public double Float()
    {
        if (Peek != '{') return double.Parse(Peek == '"' ? String() : Word(), CultureInfo.InvariantCulture);
        Next().Key();
        double number = double.Parse(String(), CultureInfo.InvariantCulture);
        More();
        return number;
    }

    public Reader Key()
    {
        String();
        At++;
        return this;
    }

    public string String()
    {
        StringBuilder built = null;
        for (At++; ; )
        {
            int length = bytes.AsSpan(At).IndexOfAny((byte)'"', (byte)'\\');
            string plain = Encoding.UTF8.GetString(bytes, At, length);
            At += length + 1;
            if (bytes[At - 1] == '"') return built == null ? plain : built.Append(plain).ToString();
            int letter = "\"\\/bfnrt".IndexOf(Peek);
            (built ??= new()).Append(plain);
            built.Append(letter >= 0 ? "\"\\/\b\f\n\r\t"[letter] : (char)Convert.ToInt32(Encoding.UTF8.GetString(bytes, At + 1, 4), 16));
            At += letter >= 0 ? 1 : 5;
        }
    }

    public int[] Ints()
    {
        var numbers = new List<int>();
        while (More()) numbers.Add(Int());
        return numbers.ToArray();
    }

    public T[] ListOf<T>(Func<Reader, T> read)
    {
        var items = new List<T>();
        while (More()) items.Add(read(this));
        return items.ToArray();
    }
}
