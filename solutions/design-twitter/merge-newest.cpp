#include <queue>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        tweets[userId].push_back({time++, tweetId});
    }

    vector<int> getNewsFeed(int userId) {
        // A tweet's time, its author, and its place in the author's list.
        priority_queue<tuple<int, int, int>> candidates;
        auto offerBefore = [&](int author, int place) {
            if (place > 0) candidates.emplace(tweets[author][place - 1].time, author, place - 1);
        };
        offerBefore(userId, tweets[userId].size());
        for (int author : followees[userId]) offerBefore(author, tweets[author].size());
        vector<int> feed;
        while (!candidates.empty() && feed.size() < FEED_LENGTH) {
            auto [posted, author, place] = candidates.top();
            candidates.pop();
            feed.push_back(tweets[author][place].id);
            offerBefore(author, place);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) {
        followees[followerId].insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        followees[followerId].erase(followeeId);
    }

private:
    static constexpr size_t FEED_LENGTH = 10;

    struct Tweet {
        int time, id;
    };

    unordered_map<int, vector<Tweet>> tweets;
    unordered_map<int, unordered_set<int>> followees;
    int time = 0;
};
