using System.Runtime.CompilerServices;

namespace KataJudge;

/// <summary>Knows records and nodes by their fields, so that they may be the solution's own classes.</summary>
static class Fields
{
    public const BindingFlags Instance = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;

    static readonly string[] ValueNames = { "val", "value", "data", "key" };

    /// <summary>A property's field is named `&lt;Name&gt;k__BackingField`.</summary>
    static FieldInfo Named(List<FieldInfo> all, string name) =>
        all.Find(field => field.Name.TrimStart('<').Split('>')[0].Replace("_", "").Equals(name.Replace("_", ""), StringComparison.OrdinalIgnoreCase));

    /// <summary>The field for each of a record's, or for each link and then the value of a node. Null if the type has no such fields.</summary>
    public static FieldInfo[] Of(Shape shape, Type type)
    {
        var all = new List<FieldInfo>();
        for (Type owner = type; owner != null && !type.IsPrimitive; owner = owner.BaseType)
            all.AddRange(owner.GetFields(Instance | BindingFlags.DeclaredOnly));
        var found = new List<FieldInfo>();
        foreach (string label in shape.Labels) found.Add(Named(all, label));
        if (!shape.HasFields) found.Add(Named(all, Array.Find(ValueNames, name => Named(all, name) != null) ?? "val"));
        if (!found.Contains(null)) return found.ToArray();
        return shape.HasFields && all.Count == shape.Parts.Length ? all.ToArray() : null;
    }

    /// <summary>Makes objects through the constructor that takes nothing, so that initialisers run, or else through none.</summary>
    public static Func<object> Maker(Type type)
    {
        ConstructorInfo plain = type.GetConstructor(Instance, Type.EmptyTypes);
        if (plain != null) return () => plain.Invoke(BindingFlags.DoNotWrapExceptions, null, null, null);
        return () => RuntimeHelpers.GetUninitializedObject(type);
    }
}
