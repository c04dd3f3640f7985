// Wrong: a wait can be longer than 65,535 days.
export function dailyTemperatures(temperatures: number[]): number[] {
  const waits = new Uint16Array(temperatures.length);
  const waiting: number[] = [];
  for (const [today, reading] of temperatures.entries()) {
    while (waiting.length > 0 && (temperatures[waiting.at(-1) as number] as number) < reading) {
      const day = waiting.pop() as number;
      waits[day] = today - day;
    }
    waiting.push(today);
  }
  return [...waits];
}
