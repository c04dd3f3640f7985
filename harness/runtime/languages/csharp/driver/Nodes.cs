namespace KataJudge;

/// <summary>Lists, trees and graphs, to and from their tables.</summary>
static class Nodes
{
    const int NoNode = -1;

    /// <summary>Null if the type is no such node.</summary>
    public static Builder Builder(Shape shape, Type type)
    {
        FieldInfo[] fields = Fields.Of(shape, type);
        Builder value = fields == null ? null : Arguments.For(shape.Parts[0], fields[^1].FieldType);
        Func<object> make = Fields.Maker(type);
        return value == null ? null : input =>
        {
            int first = input.Given.Count, root = input.Next().Key().Int();
            for (input.Next().Key(); input.More(); )
            {
                object node = make();
                input.Given.Add(node);
                fields[^1].SetValue(node, value(input));
            }
            for (int column = 0; input.More(); column++)
            {
                input.Key();
                for (int row = first; input.More(); row++) fields[column].SetValue(input.Given[row], Targets(input, fields[column].FieldType, type));
            }
            return root == NoNode ? null : input.Given[root];
        };
    }

    static object Targets(Reader input, Type declared, Type node)
    {
        if (input.Peek != '[') return input.Int() is int number and not NoNode ? input.Given[number] : null;
        int[] numbers = input.Ints();
        if (declared.IsArray)
        {
            var array = (object[])Array.CreateInstance(node, numbers.Length);
            for (int index = 0; index < numbers.Length; index++) array[index] = input.Given[numbers[index]];
            return array;
        }
        var list = (IList)Activator.CreateInstance(typeof(List<>).MakeGenericType(node));
        foreach (int target in numbers) list.Add(input.Given[target]);
        return declared.IsInstanceOfType(list) ? list : Activator.CreateInstance(declared, list);
    }

    /// <summary>Every node that can be reached, once. What they make up, a cycle perhaps, is for the judge to see.</summary>
    public static void Write(Writer output, Shape shape, object root)
    {
        FieldInfo[] fields = root == null ? null : Fields.Of(shape, root.GetType());
        if (root != null && fields == null)
        {
            output.Opaque($"a {Failure.NameOf(root.GetType())} where a node belongs");
            return;
        }
        var nodes = new List<object>();
        var rows = new Dictionary<object, int>(ReferenceEqualityComparer.Instance);
        int RowOf(object node)
        {
            if (node != null && rows.TryAdd(node, nodes.Count)) nodes.Add(node);
            return node == null ? NoNode : rows[node];
        }
        output.Text.Append("{\"root\":").Append(RowOf(root));
        Writer[] columns = Array.ConvertAll(shape.Labels, _ => new Writer());
        for (int row = 0; row < nodes.Count; row++)
        {
            for (int link = 0; link < columns.Length; link++)
            {
                Writer column = columns[link].Put(row > 0 ? "," : "");
                object target = fields[link].GetValue(nodes[row]);
                if (fields[link].FieldType.IsInstanceOfType(root)) column.Text.Append(RowOf(target));
                else column.List((IEnumerable)target ?? Array.Empty<object>(), (node, _) => column.Text.Append(RowOf(node)));
            }
        }
        for (int link = 0; link < columns.Length; link++)
            output.Put(",").String(shape.Labels[link]).Text.Append(":[").Append(columns[link].Text).Append(']');
        output.Put(",\"val\":").List(nodes, (node, _) => output.Value(shape.Parts[0], fields[^1].GetValue(node)));
        output.Put(",\"given\":").List(nodes, (node, _) => output.Text.Append(output.NumberOf(node) ?? NoNode));
        output.Put("}");
    }
}
