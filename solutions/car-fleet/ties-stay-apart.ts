// Wrong: cars that meet just at the finish are one fleet.
export function carFleet(target: number, position: number[], speed: number[]): number {
  const cars = position.map((place, car) => ({ place, time: (target - place) / (speed[car] as number) }));
  let [fleets, latest] = [0, 0];
  for (const { time } of cars.sort((a, b) => b.place - a.place)) {
    if (time >= latest) [fleets, latest] = [fleets + 1, time];
  }
  return fleets;
}
