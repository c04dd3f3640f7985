# Each tree has one fault, which shows only against the root, on one side or the other.
- { input: { root: [0, -5, null, null, 1] }, output: false }
- { input: { root: [0, null, 5, -1] }, output: false }
- { input: { root: [0, -5, null, null, 0] }, output: false }
- { input: { root: [0, null, 5, 0] }, output: false }
- { input: { root: [10, 2, null, null, 4, null, 6, null, 11] }, output: false }
- { input: { root: [10, null, 18, 16, null, 14, null, 9] }, output: false }
