function step(n: number): number {
  let sum = 0;
  for (let rest = n; rest > 0; rest = Math.floor(rest / 10)) sum += (rest % 10) ** 2;
  return sum;
}

export function isHappy(n: number): boolean {
  let [slow, fast] = [n, step(n)];
  while (slow !== fast) [slow, fast] = [step(slow), step(step(fast))];
  return slow === 1;
}
