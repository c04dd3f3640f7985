using System.Globalization;
using System.Numerics;

namespace KataJudge;

delegate object Builder(Reader input);

/// <summary>Builds a value of the spec as whichever type the solution declares.</summary>
static class Arguments
{
    static readonly Type[] Lists = { typeof(List<>), typeof(HashSet<>), typeof(LinkedList<>), typeof(Queue<>), typeof(SortedSet<>) };

    /// <summary>Null if the type cannot take values of the shape.</summary>
    public static Builder For(Shape shape, Type declared)
    {
        Type type = declared.IsByRef ? declared.GetElementType() : declared;
        Type plain = Nullable.GetUnderlyingType(type) ?? type;
        Builder build = shape.Name == "nodes" ? Nodes.Builder(shape, plain) : Scalar(shape, plain) ?? Compound(shape, plain);
        if (build == null) return null;
        return input =>
        {
            if (input.Peek != 'n') return build(input);
            input.Word();
            return type == plain && type.IsValueType ? throw Failure.TooNarrow("null", type) : null;
        };
    }

    static Builder Scalar(Shape shape, Type type)
    {
        bool isWhole = shape.Name is "int" or "long" or "bigint";
        if (type == typeof(bool)) return shape.Name == "bool" ? input => input.Word() == "true" : null;
        if (type == typeof(char)) return shape.Name is "char" or "string" ? input => Letter(input.String()) : null;
        if (type == typeof(string) && (shape.IsText || shape.Name is "char" or "bigint"))
            return input => input.Peek == '[' ? string.Concat(input.ListOf(letter => letter.String())) : Digits(input);
        if (!isWhole && shape.Name != "float") return null;
        if (type == typeof(double)) return input => input.Float();
        if (type == typeof(float) || type == typeof(decimal) && !isWhole) return input => Convert.ChangeType(input.Float(), type);
        if (!isWhole) return null;
        if (type == typeof(int) && shape.Name != "bigint") return input => input.Int();
        if (type.Name == "BigInteger") return input => Big(Digits(input));
        return type.IsPrimitive || type == typeof(decimal) ? input => Whole(Digits(input), type) : null;
    }

    static string Digits(Reader input) => input.Peek == '"' ? input.String() : input.Word();

    /// <summary>Apart, so that its library is loaded only when it is needed.</summary>
    static object Big(string digits) => BigInteger.Parse(digits);

    static char Letter(string text) => text.Length == 1 ? text[0] : throw Failure.TooNarrow($"\"{text}\"", typeof(char));

    static object Whole(string digits, Type type)
    {
        try
        {
            return Convert.ChangeType(digits, type, CultureInfo.InvariantCulture);
        }
        catch (OverflowException)
        {
            throw Failure.TooNarrow(digits, type);
        }
    }

    static Builder Compound(Shape shape, Type type)
    {
        if (shape.Name == "map") return Map(shape, type);
        if (shape.HasFields && !typeof(IEnumerable).IsAssignableFrom(type)) return Record(shape, type);
        if (!shape.HasFields && shape.Name is not ("list" or "string")) return null;
        if (type.IsArray) return type.GetArrayRank() == 1 ? ArrayOf(shape, type.GetElementType()) : Grid(shape, type);
        if (type.GenericTypeArguments.Length != 1) return null;
        Builder items = ArrayOf(shape, type.GenericTypeArguments[0]);
        Type list = Array.Find(Lists, open => type.IsAssignableFrom(open.MakeGenericType(type.GenericTypeArguments)));
        if (items == null || list == null) return null;
        ConstructorInfo copying = list.MakeGenericType(type.GenericTypeArguments)
            .GetConstructor(new[] { typeof(IEnumerable<>).MakeGenericType(type.GenericTypeArguments) });
        return input => copying.Invoke(new[] { items(input) });
    }

    static Builder ArrayOf(Shape shape, Type item)
    {
        Builder[] builders = Array.ConvertAll(shape.Parts.Length > 0 ? shape.Parts : new[] { Shape.Char }, part => For(part, item));
        if (Array.IndexOf(builders, null) >= 0) return null;
        if (shape.Name == "string")
            return item == typeof(char) ? input => input.String().ToCharArray() : null;
        if (item == typeof(int) && shape.Parts[0].Name == "int") return input => input.Ints();
        return input =>
        {
            var items = new List<object>();
            while (input.More()) items.Add(builders[items.Count % builders.Length](input));
            Array array = Array.CreateInstance(item, items.Count);
            for (int index = 0; index < items.Count; index++) array.SetValue(items[index], index);
            return array;
        };
    }

    /// <summary>`int[,]`, which LeetCode's older signatures have.</summary>
    static Builder Grid(Shape shape, Type type)
    {
        Type item = type.GetElementType();
        Builder rows = type.GetArrayRank() == 2 ? ArrayOf(shape, item.MakeArrayType()) : null;
        return rows == null ? null : input =>
        {
            var given = (Array[])rows(input);
            Array grid = Array.CreateInstance(item, given.Length, given.Length > 0 ? given[0].Length : 0);
            for (int row = 0; row < given.Length; row++)
            {
                if (given[row].Length != given[0].Length) throw Failure.TooNarrow("rows of unequal length", type);
                for (int column = 0; column < given[row].Length; column++) grid.SetValue(given[row].GetValue(column), row, column);
            }
            return grid;
        };
    }

    static Builder Record(Shape shape, Type type)
    {
        FieldInfo[] fields = Fields.Of(shape, type);
        if (fields == null) return null;
        var builders = new Builder[fields.Length];
        for (int index = 0; index < fields.Length; index++) builders[index] = For(shape.Parts[index], fields[index].FieldType);
        Func<object> make = Fields.Maker(type);
        return Array.IndexOf(builders, null) >= 0 ? null : input =>
        {
            object record = make();
            for (int index = 0; input.More(); index++) fields[index].SetValue(record, builders[index](input));
            return record;
        };
    }

    static Builder Map(Shape shape, Type type)
    {
        Type[] parts = type.GenericTypeArguments;
        if (parts.Length != 2) return null;
        Type concrete = type.IsInterface ? typeof(Dictionary<,>).MakeGenericType(parts) : type;
        Builder key = For(shape.Parts[0], parts[0]), value = For(shape.Parts[1], parts[1]);
        return key == null || value == null || !typeof(IDictionary).IsAssignableFrom(concrete) ? null : input =>
        {
            var map = (IDictionary)Activator.CreateInstance(concrete);
            for (; input.More(); input.More()) map[key(input.Next())] = value(input.Next());
            return map;
        };
    }
}
