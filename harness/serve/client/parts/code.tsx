import { highlightCode } from "@lezer/highlight";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { EditorLanguage } from "../../../runtime/languages/editor-language.ts";
import { HIGHLIGHTER, loadEditorLanguage } from "../editor/languages.ts";

function highlighted(text: string, { support }: EditorLanguage): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  highlightCode(
    text,
    support.language.parser.parse(text),
    HIGHLIGHTER,
    (part, classes) => parts.push(classes ? <span class={classes}>{part}</span> : part),
    () => parts.push("\n"),
  );
  return parts;
}

/** Source code to read, coloured once its language has loaded. */
export function Code({ text, language }: { text: string; language: string | undefined }): VNode {
  const [loaded, setLoaded] = useState<EditorLanguage>();
  useEffect(() => void (language && loadEditorLanguage(language).then(setLoaded)), [language]);
  const parts = useMemo(() => (loaded ? highlighted(text.trimEnd(), loaded) : text.trimEnd()), [text, loaded]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls
    <pre class="code source" tabIndex={0}>
      {parts}
    </pre>
  );
}

/** Lines that begin with `-`, `+` or `@`. `minusIsRight` is for an expected output, which comes first. */
export function Diff({ lines, minusIsRight = false }: { lines: string[]; minusIsRight?: boolean }): VNode {
  const tones: Record<string, string> = {
    "-": minusIsRight ? "good" : "bad",
    "+": minusIsRight ? "bad" : "good",
    "@": "muted",
  };
  return (
    <pre class="code diff">
      {lines.map((line, index) => (
        <div key={index} class={tones[line.charAt(0)]}>
          {line || " "}
        </div>
      ))}
    </pre>
  );
}
