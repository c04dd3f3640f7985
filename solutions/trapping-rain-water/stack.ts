export function trap(height: number[]): number {
  const heightAt = (index: number | undefined): number => height[index as number] as number;
  const falling: number[] = [];
  let water = 0;
  for (const [right, column] of height.entries()) {
    while (falling.length > 0 && heightAt(falling.at(-1)) < column) {
      const floor = heightAt(falling.pop());
      const left = falling.at(-1);
      if (left !== undefined) water += (right - left - 1) * (Math.min(heightAt(left), column) - floor);
    }
    falling.push(right);
  }
  return water;
}
