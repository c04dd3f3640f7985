export function maxArea(height: number[]): number {
  const walls = height.map((tall, place) => ({ tall, place })).sort((a, b) => b.tall - a.tall);
  let [leftmost, rightmost, most] = [height.length, 0, 0];
  for (const { tall, place } of walls) {
    leftmost = Math.min(leftmost, place);
    rightmost = Math.max(rightmost, place);
    most = Math.max(most, tall * Math.max(place - leftmost, rightmost - place));
  }
  return most;
}
