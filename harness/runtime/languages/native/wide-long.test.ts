import { expect, test } from "vitest";
import { widenLong } from "./wide-long.ts";

test.for([
  ["long a; vector<unsigned long int> b; (long)c;", "long long a; vector<unsigned long long int> b; (long long)c;"],
  ["1L << 40; 1'000ul; 0xFFlu; LONG_MIN; ULONG_MAX", "1LL << 40; 1'000uLL; 0xFFLLu; LLONG_MIN; ULLONG_MAX"],
  ["stol(s); labs(x); __builtin_popcountl(x)", "stoll(s); llabs(x); __builtin_popcountll(x)"],
  ['scanf("%ld %5lu", &a, &b)', 'scanf("%lld %5llu", &a, &b)'],
])("%s is widened", ([narrow, wide]) => {
  expect(widenLong(narrow)).toBe(wide);
  expect(widenLong(wide)).toBe(wide);
});

test.for([
  "long long a; long unsigned long b; long double c = 1.5L + 1.L + .5L + 1e9L; int longest, a1L; LLONG_MAX;",
  'puts("a long day, 100%%ld, %lf"); // long\n/* long */ char c = \'"\';',
])("%s is left alone", (text) => {
  expect(widenLong(text)).toBe(text);
});
