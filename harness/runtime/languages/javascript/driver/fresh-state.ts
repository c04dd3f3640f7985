const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, isExtensible } = Reflect;
const same = Object.is;

interface Snapshot {
  target: object;
  keys: PropertyKey[];
  descriptors: PropertyDescriptor[];
}

function snapshot(target: object): Snapshot {
  const keys = ownKeys(target);
  return { target, keys, descriptors: keys.map((key) => getOwnPropertyDescriptor(target, key) ?? {}) };
}

/** Counted loops only: the array methods and iterators may be the very things that were replaced. */
function restore({ target, keys, descriptors }: Snapshot): boolean {
  let intact = isExtensible(target);
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as PropertyKey;
    const original = descriptors[index] as PropertyDescriptor;
    // Node's getters load their modules when read, so only plain values are compared.
    if (original.get || same((target as Record<PropertyKey, unknown>)[key], original.value)) continue;
    intact = defineProperty(target, key, original) && intact;
  }
  const present = ownKeys(target);
  if (present.length === keys.length) return intact;
  for (let index = 0; index < present.length; index++) {
    const key = present[index] as PropertyKey;
    let known = false;
    for (let other = 0; other < keys.length && !known; other++) known = keys[other] === key;
    if (!known) intact = deleteProperty(target, key) && intact;
  }
  return intact;
}

function countEnumerable(target: object): number {
  let count = 0;
  for (const _ in target) count++;
  return count;
}

/** Sees every assignment to the targets. Written out as one expression, it costs a tenth of what `restore` does. */
function quickCheck(snapshots: Snapshot[]): () => boolean {
  const values: unknown[] = [];
  const held = (value: unknown): string => `values[${values.push(value) - 1}]`;
  const tests = snapshots.flatMap(({ target, keys, descriptors }) => {
    const name = held(target);
    const plain = keys.flatMap((key, index) => {
      const { value } = descriptors[index] ?? {};
      const access = typeof key === "string" ? JSON.stringify(key) : held(key);
      return typeof value === "function" || typeof value === "object" ? [`${name}[${access}] === ${held(value)}`] : [];
    });
    return [`count(${name}) === ${countEnumerable(target)}`, ...plain];
  });
  return new Function("values", "count", `return () => ${tests.join(" && ")};`)(values, countEnumerable);
}

/**
 * Evaluating a module again resets its own variables, but not what it wrote to globals and prototypes. The function
 * returned undoes that, and says whether it could.
 */
export function guardBuiltIns(): () => boolean {
  const prototypes = [Object, Array, String, Number, BigInt, Map, Set, Function].map((type) => type.prototype);
  const targets: object[] = [globalThis, Object, Array, Number, String, Math, JSON, ...prototypes];
  const watched = new WeakSet(targets);
  let redefined = false;
  // A helper added to a prototype this way would be permanent, and adding it again for the next case would throw.
  const define = Object.defineProperty;
  const removable = (target: unknown, descriptor: PropertyDescriptor): PropertyDescriptor => {
    if (!watched.has(target as object)) return descriptor;
    redefined = true;
    return { ...descriptor, configurable: true };
  };
  Object.defineProperty = (target, key, descriptor) => define(target, key, removable(target, descriptor));
  Reflect.defineProperty = (target, key, descriptor) => defineProperty(target, key, removable(target, descriptor));
  Object.defineProperties = (target, descriptors) => {
    for (const key of ownKeys(descriptors)) Object.defineProperty(target, key, descriptors[key as string] ?? {});
    return target;
  };
  const snapshots = targets.map(snapshot);
  const isUntouched = quickCheck(snapshots);
  return () => {
    if (!redefined && isUntouched()) return true;
    redefined = false;
    let intact = true;
    for (let index = 0; index < snapshots.length; index++) intact = restore(snapshots[index] as Snapshot) && intact;
    return intact;
  };
}
