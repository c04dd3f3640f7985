# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Encode and Decode Strings
aliases: [271]
difficulty: medium
topics: [string, design]
statement: |
  Write a class `Codec` with two methods. `encode` packs a list of strings into one string, in any form you like, and `decode`
  gets the same list back from it.

  The strings may be empty, and may hold any printable character. The two methods run apart, so the packed string is all that
  `decode` has.

  Aim for a form of your own that would work for any characters at all, without a library's serialiser. That is not judged.
constraints:
  - There are 1 to 200 strings, each of 0 to 200 characters.
  - The characters are printable ASCII, from the space to the tilde. The packed string may hold others too.
hints:
  - Whatever you put between the strings may also occur inside one of them.
  - If `decode` knew how long the next string is, it would not need to look inside it.
  - Write each string's length, a marker that is not a digit, and then the string. To decode, read up to the marker, and then take that many characters.
target: { time: n k, memory: n k }
editorial: |
  The first thought is to join the strings with a comma and split them again. But then `["a,b"]` and `["a", "b"]` are packed
  alike. A rarer separator only makes the failure rarer.

  **The idea.** Say in advance how long each string is. Write its length, a `#` and the string itself, so that `["hi", "#1"]`
  becomes `2#hi2##1`.

  **Why it is right.** `decode` always stands at the start of a length. A length has only digits, so the next `#` ends it. The
  string is then taken by count, whatever it holds, and that leaves `decode` at the start of the next length.

  **Cost.** O(nk) time and memory for n strings of k characters.

  **Usual mistakes.**
  - Leaving out the marker, so that a string's own digits run into its length.
  - Reading only one digit of the length.
  - Losing empty strings. Java's `split` drops those at the end unless it is given a negative limit.
  - Escaping the separator, but not the escape character.
approaches:
  length-prefix.ts: Puts each string's length before it. Linear time, and decoding never looks inside a string.
  escape.ts: Ends each string with a separator, and escapes any inside it. Linear too, and no length need be known in advance, but the text can double.

class: Codec
roundTrip: [encode, decode]
params:
  strs: { type: list, length: 1..200, items: { type: string, length: 0..200, alphabet: " -~" } }
loose: true

examples:
  - input: { strs: ["3#", "", "a,b"] }
    output: ["3#", "", "a,b"]
  - input: { strs: [""] }
    output: [""]

reference: length-prefix.ts
expect:
  rare-separator.ts: wrong-answer
  escapes-separator-only.ts: wrong-answer
  drops-empty-strings.ts: wrong-answer
