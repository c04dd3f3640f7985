// Wrong: it keeps the latest 10 tweets of everybody together, though a feed may reach much further back.
export class Twitter {
  private latest: { author: number; id: number }[] = [];
  private readonly links = new Set<string>();

  postTweet(userId: number, tweetId: number): void {
    this.latest = [{ author: userId, id: tweetId }, ...this.latest].slice(0, 10);
  }

  getNewsFeed(userId: number): number[] {
    return this.latest
      .filter(({ author }) => author === userId || this.links.has(`${userId} ${author}`))
      .map(({ id }) => id);
  }

  follow(followerId: number, followeeId: number): void {
    this.links.add(`${followerId} ${followeeId}`);
  }

  unfollow(followerId: number, followeeId: number): void {
    this.links.delete(`${followerId} ${followeeId}`);
  }
}
