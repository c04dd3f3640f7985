using System.Runtime.Loader;

namespace KataJudge;

/// <summary>The compiled solution. One that has static fields is loaded again for each case; any other is loaded once.</summary>
static class Solution
{
    const BindingFlags Statics = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.DeclaredOnly;
    const int MaxLoads = 500;

    /// <summary>The value of the assembly's `Debuggable` attribute, and one that turns optimisation off.</summary>
    static readonly byte[] Optimised = { 8, 1, 0, 2, 0, 0, 0, 0, 0 }, Unoptimised = { 8, 1, 0, 3, 1, 0, 0, 0, 0 };

    static readonly byte[] code = Read("solution.dll"), lines = Read("solution.pdb");
    static Assembly last;
    static bool? keepsState;
    static int loads;

    public static byte[] Read(string name) => File.ReadAllBytes(Path.Combine(AppContext.BaseDirectory, name));

    static Assembly Load(byte[] image) => new AssemblyLoadContext(null).LoadFromStream(new MemoryStream(image), new MemoryStream(lines));

    /// <summary>The compiler's own types, whose names start with `&lt;`, only hold constants and cached lambdas.</summary>
    static bool HasState(Type type) =>
        !type.Name.StartsWith('<') && Array.Exists(type.GetFields(Statics), field =>
            !field.IsLiteral && !(field.IsInitOnly && (field.FieldType.IsPrimitive || field.FieldType == typeof(string))));

    public static Assembly Loaded() => last ?? Fresh();

    public static Assembly Fresh()
    {
        if (last != null && !(keepsState ??= Array.Exists(last.GetTypes(), HasState))) return last;
        loads++;
        return last = Load(code);
    }

    public static Assembly Debuggable()
    {
        var image = (byte[])code.Clone();
        Unoptimised.CopyTo(image, image.AsSpan().LastIndexOf(Optimised));
        return Load(image);
    }

    /// <summary>Code that can be unloaded runs slower, so old copies stay, with all that they hold, until the process is replaced.</summary>
    public static bool HoldsTooMuch()
    {
        long room = GC.GetGCMemoryInfo().TotalAvailableMemoryBytes / 4;
        return loads >= MaxLoads || keepsState != false && GC.GetTotalMemory(false) > room && GC.GetTotalMemory(true) > room;
    }
}
