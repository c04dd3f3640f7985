// Wrong: an equal reading does not end the wait.
export function dailyTemperatures(temperatures: number[]): number[] {
  const waits = temperatures.map(() => 0);
  const waiting: number[] = [];
  for (const [today, reading] of temperatures.entries()) {
    while (waiting.length > 0 && (temperatures[waiting.at(-1) as number] as number) <= reading) {
      const day = waiting.pop() as number;
      waits[day] = today - day;
    }
    waiting.push(today);
  }
  return waits;
}
