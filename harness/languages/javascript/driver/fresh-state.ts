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

/**
 * Evaluating a module again resets its own variables, but not what it wrote to globals and prototypes. The function
 * returned undoes that, and says whether it could.
 */
export function guardBuiltIns(): () => boolean {
  const prototypes = [Object, Array, String, Number, BigInt, Map, Set, Function].map((type) => type.prototype);
  const targets: object[] = [globalThis, Object, Array, Number, String, Math, JSON, ...prototypes];
  // A helper added to a prototype this way would be permanent, and adding it again for the next case would throw.
  const define = Object.defineProperty;
  Object.defineProperty = (target, key, descriptor) =>
    define(target, key, targets.includes(target as object) ? { ...descriptor, configurable: true } : descriptor);
  const snapshots = targets.map(snapshot);
  return () => {
    let intact = true;
    for (let index = 0; index < snapshots.length; index++) intact = restore(snapshots[index] as Snapshot) && intact;
    return intact;
  };
}
