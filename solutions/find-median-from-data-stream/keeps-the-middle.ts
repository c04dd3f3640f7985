// Wrong: it keeps only the numbers near the middle, but the median can drift out to those that it dropped.
export class MedianFinder {
  private middle: number[] = [];

  addNum(num: number): void {
    this.middle.splice(this.middle.findLastIndex((value) => value <= num) + 1, 0, num);
    if (this.middle.length > 1000) this.middle = this.middle.slice(1, -1);
  }

  findMedian(): number {
    const { middle } = this;
    return ((middle[(middle.length - 1) >> 1] as number) + (middle[middle.length >> 1] as number)) / 2;
  }
}
