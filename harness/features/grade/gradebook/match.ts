import type { GradebookRow } from "./row.ts";

/** What is left of an id after a spreadsheet has trimmed it, taken it for a number, or read its UTF-8 as Latin-1. */
function looseId(id: string): string {
  const reread = /^[\0-\xff]*$/.test(id) ? Buffer.from(id, "latin1").toString() : id;
  return (reread.includes("\ufffd") ? id : reread)
    .normalize()
    .trim()
    .replace(/^'/, "")
    .replace(/^0+(?=\d+$)/, "");
}

/**
 * Whose each row is, among the students who are known to have or to need one. A row that bears no one's id exactly is
 * given to the one student without a row whose id it could have been. A second row with the same id is no one's.
 */
export function ownersOf(rows: GradebookRow[], students: string[]): (string | undefined)[] {
  const rowless = new Set(students);
  const exact = rows.map(({ id = "" }) => (rowless.delete(id) ? id : undefined));
  const candidates = new Map<string, string | undefined>();
  for (const id of rowless) candidates.set(looseId(id), candidates.has(looseId(id)) ? undefined : id);
  const known = new Set(students);
  return rows.map(({ id = "" }, index) => {
    if (known.has(id)) return exact[index];
    const owner = candidates.get(looseId(id));
    candidates.delete(looseId(id));
    return owner;
  });
}
