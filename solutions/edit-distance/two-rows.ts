export function minDistance(word1: string, word2: string): number {
  // Entry j is the distance from the part of word1 read so far to the first j letters of word2.
  let above = Array.from({ length: word2.length + 1 }, (_, length) => length);
  for (let i = 0; i < word1.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < word2.length; j++) {
      const replacing = (above[j] as number) + (word1[i] === word2[j] ? 0 : 1);
      const deleting = (above[j + 1] as number) + 1;
      const inserting = (row[j] as number) + 1;
      row.push(Math.min(replacing, deleting, inserting));
    }
    above = row;
  }
  return above[word2.length] as number;
}
