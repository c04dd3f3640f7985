/** Works `compute` out once for each object, which must not change afterwards. */
export function oncePer<Key extends object, T extends object | boolean>(compute: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    const result = known.get(key) ?? compute(key);
    known.set(key, result);
    return result;
  };
}
