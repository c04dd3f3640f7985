/** How many items two sequences share at their start and, apart from those, at their end. */
export function sharedEnds<T>(own: ArrayLike<T>, other: ArrayLike<T>, same: (a: T, b: T) => boolean): [number, number] {
  const most = Math.min(own.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && same(own[start] as T, other[start] as T)) start++;
  while (start + end < most && same(own[own.length - 1 - end] as T, other[other.length - 1 - end] as T)) end++;
  return [start, end];
}
