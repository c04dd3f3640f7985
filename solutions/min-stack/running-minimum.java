import java.util.ArrayDeque;
import java.util.Deque;

class MinStack {
    private record Entry(int value, int minimum) {}

    private final Deque<Entry> entries = new ArrayDeque<>();

    public void push(int val) {
        entries.push(new Entry(val, entries.isEmpty() ? val : Math.min(val, getMin())));
    }

    public void pop() {
        entries.pop();
    }

    public int top() {
        return entries.peek().value();
    }

    public int getMin() {
        return entries.peek().minimum();
    }
}
