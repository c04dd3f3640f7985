import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completeAnyWord,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  type Command,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { EditorLanguage } from "../../../runtime/languages/editor-language.ts";
import { HIGHLIGHTER } from "./languages.ts";

/** Indents at the cursor, or else every selected line. */
const indent: Command = (view) => {
  const { state } = view;
  if (state.selection.ranges.some((range) => !range.empty)) return indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(indentUnit)), { scrollIntoView: true, userEvent: "input" });
  return true;
};

export const BASICS: Extension = [
  EditorView.cspNonce.of(document.querySelector<HTMLElement>("[nonce]")?.nonce ?? ""),
  EditorView.contentAttributes.of({ "aria-label": "Your code. To leave, press Escape and then Tab.", tabindex: "0" }),
  EditorState.allowMultipleSelections.of(true),
  [lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), highlightSpecialChars(), drawSelection()],
  [history(), indentOnInput(), bracketMatching(), closeBrackets(), syntaxHighlighting(HIGHLIGHTER)],
  [autocompletion({ icons: false }), search({ top: true }), highlightSelectionMatches({ minSelectionLength: 2 })],
  keymap.of([
    // The screen hears this key too, and submits.
    { key: "Mod-Enter", run: () => true },
    { key: "Tab", run: acceptCompletion },
    { key: "Tab", run: indent, shift: indentLess },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
  ]),
];

/** The file's own indentation wins over its language's. */
export function languageExtensions(language: EditorLanguage | undefined, text: string): Extension {
  const unit = /^(\t| {2,8}(?=[^ *]))/m.exec(text)?.[0] ?? language?.indent ?? "    ";
  const support = language?.support ?? [];
  const completes = EditorState.create({ extensions: support }).languageDataAt("autocomplete", 0).length > 0;
  return [
    support,
    indentUnit.of(unit),
    completes ? [] : EditorState.languageData.of(() => [{ autocomplete: completeAnyWord }]),
  ];
}

export async function vimKeys(): Promise<Extension> {
  const { vim } = await import("@replit/codemirror-vim");
  return vim({ status: true });
}
