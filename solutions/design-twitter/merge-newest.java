import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

class Twitter {
    private static final int FEED_LENGTH = 10;

    // Each author's tweets are a linked list, newest first.
    private record Tweet(int id, int time, Tweet previous) {}

    private final Map<Integer, Tweet> newest = new HashMap<>();
    private final Map<Integer, Set<Integer>> followees = new HashMap<>();
    private int time = 0;

    public void postTweet(int userId, int tweetId) {
        newest.put(userId, new Tweet(tweetId, time++, newest.get(userId)));
    }

    public List<Integer> getNewsFeed(int userId) {
        PriorityQueue<Tweet> candidates = new PriorityQueue<>(Comparator.comparingInt(Tweet::time).reversed());
        if (newest.containsKey(userId)) candidates.add(newest.get(userId));
        for (int author : followeesOf(userId)) {
            if (newest.containsKey(author)) candidates.add(newest.get(author));
        }
        List<Integer> feed = new ArrayList<>();
        while (!candidates.isEmpty() && feed.size() < FEED_LENGTH) {
            Tweet tweet = candidates.poll();
            feed.add(tweet.id());
            if (tweet.previous() != null) candidates.add(tweet.previous());
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followeesOf(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followeesOf(followerId).remove(followeeId);
    }

    private Set<Integer> followeesOf(int userId) {
        return followees.computeIfAbsent(userId, id -> new HashSet<>());
    }
}
