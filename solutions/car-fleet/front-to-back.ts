export function carFleet(target: number, position: number[], speed: number[]): number {
  const cars = position.map((place, car) => ({ place, time: (target - place) / (speed[car] as number) }));
  cars.sort((a, b) => b.place - a.place);
  let fleets = 0;
  let latest = 0;
  for (const { time } of cars) {
    if (time > latest) {
      fleets++;
      latest = time;
    }
  }
  return fleets;
}
