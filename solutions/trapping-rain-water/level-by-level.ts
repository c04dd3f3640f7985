export function trap(height: number[]): number {
  let water = 0;
  for (let level = Math.max(...height); level > 0; level--) {
    const solid = height.map((column) => column >= level);
    const inside = solid.slice(solid.indexOf(true), solid.lastIndexOf(true));
    water += inside.filter((isSolid) => !isSolid).length;
  }
  return water;
}
