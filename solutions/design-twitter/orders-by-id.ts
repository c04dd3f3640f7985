// Wrong: a later tweet need not have a higher id.
export class Twitter {
  private readonly tweets: { author: number; id: number }[] = [];
  private readonly links = new Set<string>();

  postTweet(userId: number, tweetId: number): void {
    this.tweets.push({ author: userId, id: tweetId });
  }

  getNewsFeed(userId: number): number[] {
    const shown = this.tweets.filter(({ author }) => author === userId || this.links.has(`${userId} ${author}`));
    return shown
      .map(({ id }) => id)
      .sort((a, b) => b - a)
      .slice(0, 10);
  }

  follow(followerId: number, followeeId: number): void {
    this.links.add(`${followerId} ${followeeId}`);
  }

  unfollow(followerId: number, followeeId: number): void {
    this.links.delete(`${followerId} ${followeeId}`);
  }
}
