# One step beyond these values does not fit in 32 bits.
- { input: { root: [-2147483648, -2147483648] }, output: false }
- { input: { root: [2147483647, null, 2147483647] }, output: false }
- { input: { root: [-2147483648, null, 2147483647] }, output: true }
- { input: { root: [2147483647, -2147483648] }, output: true }
- { input: { root: [2147483646, null, 2147483647] }, output: true }
- { input: { root: [-2147483647, -2147483648] }, output: true }
