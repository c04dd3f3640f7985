type Car = { distance: number; speed: number };

const catches = (behind: Car, ahead: Car): boolean => behind.distance * ahead.speed <= ahead.distance * behind.speed;

export function carFleet(target: number, position: number[], speed: number[]): number {
  const cars = position.map((place, car): Car => ({ distance: target - place, speed: speed[car] as number }));
  const leaders: Car[] = [];
  for (const car of cars.sort((a, b) => b.distance - a.distance)) {
    while (leaders.length > 0 && catches(leaders.at(-1) as Car, car)) leaders.pop();
    leaders.push(car);
  }
  return leaders.length;
}
