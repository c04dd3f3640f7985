using System.Globalization;

namespace KataJudge;

/// <summary>Writes what a solution gave as JSON in ASCII. It goes only as deep as the spec's type, so a cycle cannot trap it.</summary>
sealed class Writer
{
    const long MaxSafeInteger = (1L << 53) - 1;

    public readonly StringBuilder Text = new();
    /// <summary>The request's nodes.</summary>
    public List<object> Given;
    Dictionary<object, int> numbers;

    public int? NumberOf(object node)
    {
        numbers ??= new(ReferenceEqualityComparer.Instance);
        while (numbers.Count < Given.Count) numbers[Given[numbers.Count]] = numbers.Count;
        return numbers.TryGetValue(node, out int number) ? number : null;
    }

    public Writer Put(string text)
    {
        Text.Append(text);
        return this;
    }

    public Writer String(string text)
    {
        Text.Append('"');
        foreach (char letter in text)
        {
            if (letter == '\n') Text.Append("\\n");
            else if (letter is < ' ' or > '~' or '"' or '\\') Text.Append("\\u").Append(((int)letter).ToString("x4"));
            else Text.Append(letter);
        }
        return Put("\"");
    }

    public void Opaque(string description) => Put("{\"$kata\":").String(description).Put("}");

    public void List(IEnumerable items, Action<object, int> write)
    {
        int index = 0;
        Put("[");
        foreach (object item in items)
        {
            if (index > 0) Put(",");
            write(item, index++);
        }
        Put("]");
    }

    public void Value(Shape shape, object value)
    {
        if (shape.Name == "nodes") Nodes.Write(this, shape, value);
        else if (value is null or bool) Put(value == null ? "null" : (bool)value ? "true" : "false");
        else if (value is int number) Text.Append(CultureInfo.InvariantCulture, $"{number}");
        else if (value is char or string or StringBuilder && !(shape.Name == "list" && shape.IsText)) String(value.ToString());
        else if (value is IEnumerable<char> letters && shape.Name == "string") String(string.Concat(letters));
        else if (value.GetType().IsPrimitive || value is decimal || value.GetType().Name is "BigInteger" or "Int128") Number(shape, value);
        else if (value is IDictionary map && shape.Name == "map")
            List(map.Keys, (key, _) => List(new[] { key, map[key] }, (part, index) => Value(shape.Parts[index], part)));
        else if (value is Array { Rank: 2 } grid) Value(shape, RowsOf(grid));
        else if (value is IEnumerable items && (shape.Name == "list" || shape.HasFields)) List(items, (item, index) => Value(shape.Part(index), item));
        else if (shape.HasFields && Fields.Of(shape, value.GetType()) is FieldInfo[] fields)
            List(fields, (_, index) => Value(shape.Parts[index], fields[index].GetValue(value)));
        else Opaque($"a {Failure.NameOf(value.GetType())}");
    }

    static object[][] RowsOf(Array grid)
    {
        var rows = new object[grid.GetLength(0)][];
        for (int row = 0; row < rows.Length; row++)
        {
            rows[row] = new object[grid.GetLength(1)];
            for (int column = 0; column < rows[row].Length; column++) rows[row][column] = grid.GetValue(row, column);
        }
        return rows;
    }

    void Number(Shape shape, object value)
    {
        string text = value is IFormattable number ? number.ToString(null, CultureInfo.InvariantCulture) : value.ToString();
        bool isSafe = long.TryParse(text, NumberStyles.Integer, CultureInfo.InvariantCulture, out long whole) && whole is >= -MaxSafeInteger and <= MaxSafeInteger;
        if (text is "NaN" or "Infinity" or "-Infinity") Opaque(text);
        else if (isSafe || shape.Name == "float" || value is double or float || text.Contains('.')) Put(text);
        // As a JSON number it would be rounded, and might then equal the right answer.
        else String(text);
    }
}
