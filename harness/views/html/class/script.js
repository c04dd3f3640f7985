// The class page's own script. Whatever came from a student is only ever handled as text.

const KEYWORDS =
  "and as break case catch class const continue def do elif else except export false False fn for from func function if import in is lambda let new None not null or pass private public raise return static struct switch throw true True try using var void while with yield";
const COMMENTS = { "#": "#.*", "//": "//.*|/\\*[^]*?\\*/" };
const STRINGS = `"""[^]*?"""|"(?:[^"\\\\\\n]|\\\\.)*"|'(?:[^'\\\\\\n]|\\\\.)*'`;

/** @template {Element} T @param {string} selector @returns {T} */
const one = (selector) => /** @type {T} */ (document.querySelector(selector));
/** @type {HTMLDialogElement} */
const dialog = one("dialog");
/** @type {HTMLTableSectionElement} */
const body = one("tbody");
/** @type {HTMLInputElement} */
const filter = one("#filter");
let openAnchor = "";

/** @param {string} kind @param {string} text @returns {HTMLSpanElement} */
function span(kind, text = "") {
  return Object.assign(document.createElement("span"), { className: kind, textContent: text });
}

/** Numbers, marks and colours the lines. It waits until they are shown, since a class has too many. @param {HTMLElement} block */
function decorate(block) {
  const { marked = "", comment } = block.dataset;
  const keywords = `\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b`;
  const tokens = new RegExp(`(${COMMENTS[comment === "#" ? "#" : "//"]})|(${STRINGS}|\\b\\d+\\b)|(${keywords})`);
  const lines = [span("line")];
  for (const [index, piece = ""] of (block.textContent ?? "").split(tokens).entries()) {
    for (const text of piece.split(/(?<=\n)/).filter(Boolean)) {
      lines
        .at(-1)
        ?.append(index % 4 === 0 ? text : span(["comment", "literal", "keyword"][(index % 4) - 1] ?? "", text));
      if (text.endsWith("\n")) lines.push(span("line"));
    }
  }
  for (const number of marked.split(",")) lines[Number(number) - 1]?.classList.add("marked");
  block.firstElementChild?.replaceChildren(...lines);
  block.classList.add("decorated");
}

/** @param {ParentNode} parent @param {string} within */
function decorateAll(parent, within = "") {
  for (const block of parent.querySelectorAll(`${within} pre.code:not(.decorated)`))
    decorate(/** @type {HTMLElement} */ (block));
}

/** @param {string} anchor */
function openStudent(anchor) {
  const work = document.getElementById(anchor);
  if (!work) return;
  openAnchor = anchor;
  const copy = /** @type {HTMLElement} */ (work.cloneNode(true));
  copy.removeAttribute("id");
  decorateAll(copy);
  one(".sheet").replaceChildren(copy);
  dialog.setAttribute("aria-label", copy.querySelector("bdi")?.textContent ?? "");
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

/** In the table's present order, among the rows that it shows. @param {number} by */
function step(by) {
  const anchors = [...body.querySelectorAll("tr:not([hidden]) a")].map((link) => link.getAttribute("href")?.slice(1));
  const next = anchors[anchors.indexOf(openAnchor) + by];
  if (next) openStudent(next);
}

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of document.querySelectorAll("th[aria-sort]")) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const isText = "text" in heading.dataset;
  const keyed = [...body.rows].map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: cell?.dataset.value ?? cell?.textContent ?? "" };
  });
  keyed.sort((a, b) => direction * (isText ? compare(a.key, b.key) : Number(a.key) - Number(b.key)));
  body.replaceChildren(...keyed.map(({ row }) => row));
}

/** @param {string} text @returns {string} */
const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

filter.addEventListener("input", () => {
  const words = folded(filter.value).split(/\s+/);
  const rows = [...body.rows];
  for (const row of rows) {
    const text = folded(`${row.dataset.id} ${row.textContent}`);
    row.hidden = !words.every((word) => text.includes(word));
  }
  one("#shown").textContent = filter.value ? `${rows.filter(({ hidden }) => !hidden).length} of ${rows.length}` : "";
});

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const anchor = target.closest('a[href^="#student-"]')?.getAttribute("href");
  const heading = target.closest("th button")?.closest("th");
  if (anchor) {
    event.preventDefault();
    openStudent(anchor.slice(1));
  } else if (heading) sortBy(heading);
  else if (target.dataset.step) step(Number(target.dataset.step));
  else if ("close" in target.dataset || target === dialog) dialog.close();
});

document.addEventListener("keydown", (event) => {
  const isTaken =
    /** @type {Element} */ (event.target).matches("input, pre") || event.altKey || event.ctrlKey || event.metaKey;
  if (isTaken) return;
  if (dialog.open && /^Arrow(Left|Right)$/.test(event.key)) step(event.key === "ArrowLeft" ? -1 : 1);
  if (dialog.open || event.key !== "/") return;
  event.preventDefault();
  filter.focus();
});

const OPEN_CARDS = "details.card[open]";
document.addEventListener("toggle", () => decorateAll(document, OPEN_CARDS), true);
decorateAll(document, OPEN_CARDS);
document.body.classList.add("scripted");
if (location.hash.startsWith("#student-")) openStudent(location.hash.slice(1));
