import { palindromeFamilies } from "./_palindromes.ts";

export const families = palindromeFamilies("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");

export function check({ s }: { s: string }, actual: string, expected: string): true | string {
  if (!s.includes(actual)) return "the result is not a substring of s";
  if (actual !== [...actual].reverse().join("")) return "the result is not a palindrome";
  return (
    actual.length === expected.length || `the longest palindrome has length ${expected.length}, not ${actual.length}`
  );
}
