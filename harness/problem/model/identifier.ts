/** Whether JavaScript allows this word, which must be made of identifier characters, as a variable's name. */
export function isVariableName(word: string, strict = true): boolean {
  try {
    new Function(`${strict ? '"use strict";' : ""} let ${word};`);
    return true;
  } catch {
    return false;
  }
}
