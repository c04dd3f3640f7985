export function countSubstrings(s: string): number {
  // Entry `start` says whether the run from there to the latest end is a palindrome.
  const isPalindrome: boolean[] = [];
  let count = 0;
  for (let end = 0; end < s.length; end++) {
    for (let start = 0; start <= end; start++) {
      isPalindrome[start] = s[start] === s[end] && (end - start < 2 || isPalindrome[start + 1] === true);
      if (isPalindrome[start]) count++;
    }
  }
  return count;
}
