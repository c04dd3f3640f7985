- name: inherited-names
  input: { strs: [constructor, length, prototype, rotcurtsnoc] }
  output: [[constructor, rotcurtsnoc], [length], [prototype]]
- name: empty-words
  input: { strs: ["", a, "", aa] }
  output: [["", ""], [a], [aa]]
# With 2 as the prime for `a`, a 64-bit product is 0 for both of these.
- name: product-wraps-round
  input:
    strs:
      - aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab
      - aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac
