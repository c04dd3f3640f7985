import type { ComponentChildren, VNode } from "preact";
import type { Diagnostic } from "../../../problem/model/diagnostic.ts";
import { withoutFlags } from "../../../views/page/without-flags.ts";
import { Icon } from "./icon.tsx";

/** Plain text, with code between backticks. */
export function WithCode({ text }: { text: string }): VNode {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

/** The judge's messages begin in lower case and have no full stop. */
export function Sentence({ text }: { text: string }): VNode | null {
  if (text === "") return null;
  const opened =
    /^[a-z]+[ ,]/.test(text) && !text.startsWith("kata ") ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  return <WithCode text={`${opened}${/[.?!]$/.test(text) ? "" : "."}`} />;
}

interface NoticeProps {
  tone: "bad" | "warn" | "good";
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ tone, action, children }: NoticeProps): VNode {
  return (
    <div class={`notice ${tone}`}>
      <Icon name={tone === "good" ? "check" : "alert"} tone={tone} />
      <div class="grow">{children}</div>
      {action}
    </div>
  );
}

export function Faults({ diagnostics }: { diagnostics: Diagnostic[] | undefined }): VNode | null {
  if (!diagnostics) return null;
  return (
    <div class="stack tight" role="alert">
      {diagnostics.map(({ message, help, place }, index) => (
        <Notice key={index} tone="bad">
          <strong>
            <Sentence text={message} />
          </strong>{" "}
          {help && <Sentence text={withoutFlags(help)} />}
          {place?.line && <pre>{`${place.file}:${place.line}  ${place.excerpt ?? ""}`}</pre>}
        </Notice>
      ))}
    </div>
  );
}

export function Remarks({ remarks }: { remarks: string[] }): VNode {
  return (
    <>
      {remarks.map((remark) => (
        <p key={remark} class="muted small">
          <Sentence text={remark} />
        </p>
      ))}
    </>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children}
    </div>
  );
}
