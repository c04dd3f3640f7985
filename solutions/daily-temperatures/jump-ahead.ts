export function dailyTemperatures(temperatures: number[]): number[] {
  const waits = new Array<number>(temperatures.length).fill(0);
  for (let day = temperatures.length - 2; day >= 0; day--) {
    const isWarmer = (other: number): boolean => (temperatures[other] as number) > (temperatures[day] as number);
    let later = day + 1;
    // What is not warmer than a later day that fails cannot succeed either.
    while (!isWarmer(later) && waits[later] !== 0) later += waits[later] as number;
    if (isWarmer(later)) waits[day] = later - day;
  }
  return waits;
}
