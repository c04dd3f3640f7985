// Wrong: someone who is followed twice is listed twice, and so are their tweets.
export class Twitter {
  private readonly tweets: { time: number; id: number }[][] = [];
  private readonly followees: number[][] = [];
  private time = 0;

  postTweet(userId: number, tweetId: number): void {
    this.tweets[userId] = [{ time: this.time++, id: tweetId }, ...(this.tweets[userId] ?? [])].slice(0, 10);
  }

  getNewsFeed(userId: number): number[] {
    const shown = [userId, ...(this.followees[userId] ?? [])].flatMap((author) => this.tweets[author] ?? []);
    return shown
      .sort((a, b) => b.time - a.time)
      .slice(0, 10)
      .map(({ id }) => id);
  }

  follow(followerId: number, followeeId: number): void {
    this.followees[followerId] = [...(this.followees[followerId] ?? []), followeeId];
  }

  unfollow(followerId: number, followeeId: number): void {
    this.followees[followerId] = (this.followees[followerId] ?? []).filter((id) => id !== followeeId);
  }
}
