# Positions joined as text give pairs such as (1, 11) and (11, 1) one key, so a remembered failure hides the way through.
- { name: alike-keys, input: { s1: aaaaaaaaaaaa, s2: aaaaaaaaaaab, s3: aaaaaaaaaaaabaaaaaaaaaaa }, output: true }
