// Wrong: whole-number division makes different times look equal.
export function carFleet(target: number, position: number[], speed: number[]): number {
  const cars = position.map((place, car) => ({ place, time: Math.floor((target - place) / (speed[car] as number)) }));
  let [fleets, latest] = [0, -1];
  for (const { time } of cars.sort((a, b) => b.place - a.place)) {
    if (time > latest) [fleets, latest] = [fleets + 1, time];
  }
  return fleets;
}
