/** Short vectors of a lattice, by the integer form of the Lenstra-Lenstra-Lovász reduction. */

const dot = (a: bigint[], b: bigint[]): bigint => a.reduce((sum, entry, at) => sum + entry * (b[at] as bigint), 0n);

function nearestQuotient(top: bigint, bottom: bigint): bigint {
  return (2n * top + (top < 0n ? -bottom : bottom)) / (2n * bottom);
}

/** Another basis of the same lattice, whose first rows are short. The rows must be independent. */
export function reducedBasis(given: bigint[][]): bigint[][] {
  // Gram-Schmidt without fractions: a row's `volume` is the Gram determinant up to it, and its `shares` are scaled by those.
  const rows = given.map((vector) => ({ vector, shares: [] as bigint[] }));
  const volumes = [1n];
  const rowAt = (at: number): (typeof rows)[number] => rows[at] as (typeof rows)[number];
  const volume = (at: number): bigint => volumes[at + 1] as bigint;
  const share = (row: number, of: number): bigint => rowAt(row).shares[of] as bigint;
  for (const [at, row] of rows.entries())
    for (let other = 0; other <= at; other++) {
      let amount = dot(row.vector, rowAt(other).vector);
      for (let done = 0; done < other; done++)
        amount = (volume(done) * amount - share(at, done) * share(other, done)) / volume(done - 1);
      (other < at ? row.shares : volumes).push(amount);
    }
  const subtract = (at: number, other: number): void => {
    const [row, times] = [rowAt(at), nearestQuotient(share(at, other), volume(other))];
    if (times === 0n) return;
    row.vector = row.vector.map((entry, place) => entry - times * (rowAt(other).vector[place] as bigint));
    row.shares[other] = share(at, other) - times * volume(other);
    for (let done = 0; done < other; done++) row.shares[done] = share(at, done) - times * share(other, done);
  };
  for (let at = 1; at < rows.length; ) {
    subtract(at, at - 1);
    const lean = share(at, at - 1);
    const swapped = (volume(at - 2) * volume(at) + lean * lean) / volume(at - 1);
    if (10n * swapped >= 9n * volume(at - 1)) {
      for (let other = at - 2; other >= 0; other--) subtract(at, other);
      at++;
      continue;
    }
    const [lower, upper] = [rowAt(at - 1), rowAt(at)];
    rows[at - 1] = { vector: upper.vector, shares: upper.shares.slice(0, -1) };
    rows[at] = { vector: lower.vector, shares: [...lower.shares, lean] };
    for (const { shares } of rows.slice(at + 1)) {
      const [before, own] = [shares[at - 1] as bigint, shares[at] as bigint];
      const after = (volume(at) * before - lean * own) / volume(at - 1);
      [shares[at - 1], shares[at]] = [(swapped * own + lean * after) / volume(at), after];
    }
    volumes[at] = swapped;
    at = Math.max(1, at - 1);
  }
  return rows.map(({ vector }) => vector);
}
