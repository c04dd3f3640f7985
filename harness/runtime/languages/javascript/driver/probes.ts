/** The calls that ../../probes.ts puts into a copy of the solution. Each has three readings, in which higher is further. */

const SLOTS = 3;
const UNSEEN = Number.NEGATIVE_INFINITY;
let readings: number[] = [];

function slotOf(id: number): number {
  while (readings.length < SLOTS * (id + 1)) readings.push(UNSEEN);
  return SLOTS * id;
}

function raise(slot: number, amount: number): void {
  if (amount > (readings[slot] as number)) readings[slot] = amount;
}

function add(slot: number, amount: number): void {
  readings[slot] = Math.max(0, readings[slot] as number) + amount;
}

function test(id: number, value: unknown): unknown {
  const slot = slotOf(id);
  add(value ? slot : slot + 1, 1);
  if (typeof value === "number") raise(slot + 2, value);
  return value;
}

function compare(id: number, left: number, operator: string, right: number): boolean {
  if (typeof left === "number" && typeof right === "number") {
    const [slot, gap] = [slotOf(id), left - right];
    if (Number.isFinite(gap)) {
      raise(slot, gap);
      raise(slot + 1, -gap);
      if (gap !== 0) raise(slot + 2, -Math.abs(gap));
    }
  }
  if (operator === "<") return left < right;
  if (operator === "<=") return left <= right;
  if (operator === ">") return left > right;
  if (operator === ">=") return left >= right;
  // biome-ignore lint/suspicious/noDoubleEquals: the solution's own operator
  const isEqual = operator.length === 3 ? left === right : left == right;
  return isEqual === (operator[0] === "=");
}

function* each(id: number, items: Iterable<unknown>): Generator<unknown> {
  const slot = slotOf(id);
  let rounds = 0;
  for (const item of items) {
    add(slot, 1);
    raise(slot + 1, ++rounds);
    yield item;
  }
}

const isProbed = process.env.KATA_PROBES !== undefined;
if (isProbed) Object.assign(globalThis, { _kata_test: test, _kata_compare: compare, _kata_each: each });

/** Those since it was last called. In JSON, a reading that was never taken becomes null. */
export function takeReadings(): number[] | undefined {
  if (!isProbed) return undefined;
  const taken = readings;
  readings = [];
  return taken;
}
