// Wrong: the car ahead may itself be held up, and arrive later than it would alone.
export function carFleet(target: number, position: number[], speed: number[]): number {
  const cars = position.map((place, car) => ({ place, time: (target - place) / (speed[car] as number) }));
  cars.sort((a, b) => b.place - a.place);
  return cars.filter(({ time }, index) => time > (cars[index - 1]?.time ?? 0)).length;
}
