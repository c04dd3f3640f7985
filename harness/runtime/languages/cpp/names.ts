const RESERVED = new Set(
  `alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept const consteval constexpr
  constinit continue decltype default delete do double else enum explicit export extern false float for friend goto if inline
  int linux long main mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
  requires return short signed sizeof static struct switch template this throw true try typedef typeid typename typeof union
  unix unsigned using virtual void volatile while xor xor_eq errno assert stdin stdout stderr EOF NULL NAN`.split(
    /\s+/,
  ),
);

/** A name from a spec as C++ allows it. `delete_` still matches `delete`, since underscores do not count. */
export function identifier(name: string): string {
  return RESERVED.has(name) ? `${name}_` : name;
}
