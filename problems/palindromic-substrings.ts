import { palindromeFamilies } from "./_palindromes.ts";

export const families = palindromeFamilies("abcdefghijklmnopqrstuvwxyz");
