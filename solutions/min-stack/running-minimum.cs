public class MinStack {
    // Each value, with the minimum up to it.
    readonly Stack<(int Val, int Minimum)> entries = new();

    public void Push(int val) => entries.Push((val, entries.Count > 0 ? Math.Min(val, GetMin()) : val));

    public void Pop() => entries.Pop();

    public int Top() => entries.Peek().Val;

    public int GetMin() => entries.Peek().Minimum;
}
