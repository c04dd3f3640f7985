import type { VNode } from "preact";
import { listWords } from "../../../problem/model/text.ts";
import { verdictWords } from "../../../problem/model/verdict.ts";
import { Code } from "../parts/code.tsx";
import { Button } from "../parts/controls.tsx";
import { Markdown } from "../parts/markdown.tsx";
import { Empty } from "../parts/notice.tsx";
import type { WatchState } from "./watch-state.ts";

export function Hints({ hints, count, onMore }: { hints: string[]; count: number; onMore(): void }): VNode | null {
  if (count === 0) return null;
  return (
    <section class="stack tight">
      <h2>Hints</h2>
      <ol class="hints" aria-live="polite">
        {hints.map((hint) => (
          <li key={hint}>
            <Markdown text={hint} />
          </li>
        ))}
      </ol>
      {hints.length < count && (
        <div>
          <Button onClick={onMore}>
            Show hint {hints.length + 1} of {count}
          </Button>
        </div>
      )}
    </section>
  );
}

interface RevealPromptProps {
  what: string;
  exists: boolean;
  onReveal(): void;
}

/** Seeing the answer goes into the history, so it takes a click of its own. */
function RevealPrompt({ what, exists, onReveal }: RevealPromptProps): VNode {
  if (!exists) return <Empty title={`This problem has no ${what}`} />;
  return (
    <Empty title="This gives the answer away">
      <p>If you have not solved the problem yet, it will come back for review sooner.</p>
      <Button icon="lock" onClick={onReveal}>
        Show the {what}
      </Button>
    </Empty>
  );
}

export function Editorial({ state, onReveal }: { state: WatchState; onReveal(): void }): VNode {
  if (state.editorial !== undefined) return <Markdown text={state.editorial} />;
  return <RevealPrompt what="editorial" exists={state.actions.includes("editorial")} onReveal={onReveal} />;
}

export function ModelSolutions({ state, onReveal }: { state: WatchState; onReveal(): void }): VNode {
  if (state.approaches.length === 0)
    return <RevealPrompt what="model solutions" exists={state.actions.includes("solution")} onReveal={onReveal} />;
  return (
    <div class="stack loose">
      {state.approaches.map(({ name, language, tradeOff, source, failsWith }) => (
        <section key={name} class="stack tight">
          <div class="row">
            <h2>{name}</h2>
            {failsWith.length > 0 && <span class="tag bad">{listWords(failsWith.map(verdictWords), "or")}</span>}
          </div>
          {tradeOff && <Markdown text={tradeOff} />}
          {source && <Code text={source} language={language} />}
        </section>
      ))}
    </div>
  );
}
