const COUNTED = /[a-z0-9]/;

export function isPalindrome(s: string): boolean {
  let left = 0;
  let right = s.length - 1;
  while (left < right) {
    const first = s.charAt(left).toLowerCase();
    const last = s.charAt(right).toLowerCase();
    if (!COUNTED.test(first)) left++;
    else if (!COUNTED.test(last)) right--;
    else if (first !== last) return false;
    else {
      left++;
      right--;
    }
  }
  return true;
}
