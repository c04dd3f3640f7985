export class Tally {
  constructor(start) {
    this.amounts = [start];
  }
  add(amount) {
    this.amounts.push(amount);
  }
  undo() {
    this.amounts.pop();
  }
  total() {
    return this.amounts.reduce((sum, amount) => sum + amount);
  }
}
