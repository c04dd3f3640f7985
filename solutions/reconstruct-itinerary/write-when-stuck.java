import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        Map<String, PriorityQueue<String>> onward = new HashMap<>();
        for (List<String> ticket : tickets) {
            onward.computeIfAbsent(ticket.get(0), from -> new PriorityQueue<>()).add(ticket.get(1));
        }
        LinkedList<String> journey = new LinkedList<>();
        visit("JFK", onward, journey);
        return journey;
    }

    private void visit(String airport, Map<String, PriorityQueue<String>> onward, LinkedList<String> journey) {
        PriorityQueue<String> left = onward.get(airport);
        while (left != null && !left.isEmpty()) visit(left.remove(), onward, journey);
        journey.addFirst(airport);
    }
}
