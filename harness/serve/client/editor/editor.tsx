import { Compartment, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { sharedEnds } from "../../../problem/model/shared-ends.ts";
import { BASICS, languageExtensions, vimKeys } from "./extensions.ts";
import { loadEditorLanguage } from "./languages.ts";
import type { LineMark } from "./line-marks.ts";
import { LINE_MARKS, marking } from "./line-marks.ts";
import type { LiveFile } from "./live-file.ts";

interface EditorProps {
  file: LiveFile;
  language: string;
  usesVim: boolean;
  mark: LineMark | undefined;
}

const [keys, grammar] = [new Compartment(), new Compartment()];

/** Only what differs is replaced, so that the cursor and the scroll stay where they are. */
function changeTo(before: string, after: string): TransactionSpec {
  const [start, end] = sharedEnds(before, after, Object.is);
  return { changes: { from: start, to: before.length - end, insert: after.slice(start, after.length - end) } };
}

export function Editor({ file, language, usesVim, mark }: EditorProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const view = useMemo(() => {
    const onUpdate = EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && file.edit(state.doc.toString()),
    );
    return new EditorView({
      doc: file.text(),
      extensions: [keys.of([]), grammar.of([]), BASICS, LINE_MARKS, onUpdate],
    });
  }, [file]);

  useLayoutEffect(() => {
    holder.current?.append(view.dom);
    file.onReplace((text) => view.dispatch(changeTo(view.state.doc.toString(), text)));
    return () => view.destroy();
  }, [view, file]);

  useLayoutEffect(() => {
    void loadEditorLanguage(language).then((loaded) =>
      view.dispatch({ effects: grammar.reconfigure(languageExtensions(loaded, file.text())) }),
    );
  }, [view, file, language]);

  useEffect(() => {
    let isCurrent = true;
    void Promise.resolve(usesVim ? vimKeys() : []).then(
      (chosen) => isCurrent && view.dispatch({ effects: keys.reconfigure(chosen) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [view, usesVim]);

  useLayoutEffect(() => view.dispatch(marking(view.state, mark)), [view, mark]);
  return <div ref={holder} class="editor" />;
}
