export function queensAttack(n: number, _k: number, r_q: number, c_q: number, obstacles: [number, number][]): number {
  let north = n - r_q;
  let south = r_q - 1;
  let east = n - c_q;
  let west = c_q - 1;
  let northEast = Math.min(north, east);
  let northWest = Math.min(north, west);
  let southEast = Math.min(south, east);
  let southWest = Math.min(south, west);
  for (const obstacle of obstacles) {
    const up = obstacle[0] - r_q;
    const across = obstacle[1] - c_q;
    const free = Math.max(Math.abs(up), Math.abs(across)) - 1;
    if (across === 0 && up > 0) north = Math.min(north, free);
    else if (across === 0) south = Math.min(south, free);
    else if (up === 0 && across > 0) east = Math.min(east, free);
    else if (up === 0) west = Math.min(west, free);
    else if (up === across && up > 0) northEast = Math.min(northEast, free);
    else if (up === across) southWest = Math.min(southWest, free);
    else if (up === -across && up > 0) northWest = Math.min(northWest, free);
    else if (up === -across) southEast = Math.min(southEast, free);
  }
  return north + south + east + west + northEast + northWest + southEast + southWest;
}
