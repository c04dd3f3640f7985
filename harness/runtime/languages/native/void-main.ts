const VOID_MAIN = /^[ \t]*void[ \t]+main[ \t]*(\([\w \t,*[\]]*\))(?!\s*;)/gm;

/**
 * Some compilers allow `void main`. With GCC its exit status would be whatever lay in a register, so it is called from a
 * proper one, written on the same line. `signed` is out of reach of `#define int long long`.
 */
export function withProperMain(text: string): string {
  const proper =
    "signed main(signed kata_count, char **kata_words) { ((void (*)(signed, char **))main_)(kata_count, kata_words); return 0; }";
  return text.replace(VOID_MAIN, `void main_$1; ${proper} void main_$1`);
}
