- { name: top-bit, input: { n: 1073741824 }, output: 1 }
- { name: below-top-bit, input: { n: 1073741823 }, output: 30 }
- { name: both-ends, input: { n: 1073741825 }, output: 2 }
# In floating point, log(2^29) / log(2) comes out a little above 29.
- { name: inexact-logarithm, input: { n: 536870912 }, output: 1 }
- { name: even-bits, input: { n: 1431655765 }, output: 16 }
- { name: odd-bits, input: { n: 715827882 }, output: 15 }
