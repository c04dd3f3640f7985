# The boards with the largest answers, and the largest square one.
- { input: { m: 9, n: 51 } }
- { input: { m: 51, n: 9 } }
- { input: { m: 100, n: 7 } }
- { input: { m: 7, n: 100 } }
- { input: { m: 17, n: 17 } }
- { input: { m: 18, n: 17 } }
