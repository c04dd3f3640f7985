// Wrong: it halves in whole numbers, as `/ 2` does with the ints of Java or C++.
export class MedianFinder {
  private readonly sorted: number[] = [];

  addNum(num: number): void {
    this.sorted.splice(this.sorted.findLastIndex((value) => value <= num) + 1, 0, num);
  }

  findMedian(): number {
    const { sorted } = this;
    return Math.trunc(((sorted[(sorted.length - 1) >> 1] as number) + (sorted[sorted.length >> 1] as number)) / 2);
  }
}
