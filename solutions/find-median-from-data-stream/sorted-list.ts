export class MedianFinder {
  private readonly sorted: number[] = [];

  addNum(num: number): void {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.sorted[middle] as number) <= num) low = middle + 1;
      else high = middle;
    }
    this.sorted.splice(low, 0, num);
  }

  findMedian(): number {
    const { sorted } = this;
    return ((sorted[(sorted.length - 1) >> 1] as number) + (sorted[sorted.length >> 1] as number)) / 2;
  }
}
