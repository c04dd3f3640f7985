global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.Diagnostics;
global using System.IO;
global using System.Reflection;
global using System.Text;

namespace KataJudge;

// What flat-plan.ts writes.

sealed class Shape
{
    public static readonly Shape Char = new(new Reader(Encoding.UTF8.GetBytes("[\"char\",\"char\",false,[],[]]")));

    public readonly string Name, Description;
    public readonly Shape[] Parts;
    /// <summary>The names of a record's fields, or of a node's links.</summary>
    public readonly string[] Labels;

    public Shape(Reader input)
    {
        Name = input.Next().String();
        Description = input.Next().String();
        input.Next().Word();
        Parts = input.Next().ListOf(part => new Shape(part));
        Labels = input.Next().ListOf(label => label.String());
        input.More();
    }

    public bool HasFields => Name is "record" or "tuple";

    public bool IsText => Name == "string" || Name == "list" && Parts[0].Name == "char";

    /// <summary>The shape of the item or field with this index.</summary>
    public Shape Part(int index) => Parts.Length == 0 ? Char : Parts[index % Parts.Length];
}

sealed class Routine
{
    public readonly string Name, Declared;
    public readonly string[] ParamNames;
    public readonly Shape[] Params;
    public readonly Shape Returns;

    public Routine(Reader input)
    {
        Name = input.Next().String();
        Declared = input.Next().String();
        ParamNames = input.Next().ListOf(name => name.String());
        Params = input.Next().ListOf(shape => new Shape(shape));
        Returns = new Shape(input.Next());
        input.More();
    }
}

sealed class Plan
{
    /// <summary>The solution's class, with its namespace.</summary>
    public readonly string Owner;
    public readonly bool IsClass;
    /// <summary>The first is the constructor.</summary>
    public readonly Routine[] Routines;
    /// <summary>The index of the param that is the answer, or -1.</summary>
    public readonly int Result;
    public readonly int[] Watched, ToConstructor, ToMethod;

    public Plan(Reader input)
    {
        Owner = input.Next().String();
        IsClass = input.Next().Next().Word() == "true";
        Routines = input.Next().ListOf(routine => new Routine(routine));
        Result = input.Next().Int();
        Watched = input.Next().Ints();
        ToConstructor = input.Next().Ints();
        ToMethod = input.Next().Ints();
    }
}
