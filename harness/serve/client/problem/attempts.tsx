import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PastAttempt } from "../../../features/practice/past/past.ts";
import { verdictWords } from "../../../problem/model/verdict.ts";
import { momentWords } from "../../../views/time-words.ts";
import { ask, useAnswer, useWork } from "../ask.ts";
import { Code, Diff } from "../parts/code.tsx";
import { Button, Select } from "../parts/controls.tsx";
import { Empty, Faults, Notice } from "../parts/notice.tsx";
import { VerdictMark } from "../results/run-detail.tsx";

interface AttemptsProps {
  problem: string;
  /** Another object whenever the history has grown. */
  changes: unknown;
  flush(): Promise<boolean>;
  onOpen(name: string): void;
}

function Changes({ problem, from, to }: { problem: string; from: number; to: number }): VNode | null {
  const { answer, fault } = useAnswer("history", { problem, diff: [from, to] });
  if (answer?.kind !== "diff") return <Faults diagnostics={fault} />;
  return answer.lines.length === 0 ? <p class="muted">The code is the same.</p> : <Diff lines={answer.lines} />;
}

interface AttemptProps {
  problem: string;
  attempt: PastAttempt;
  others: PastAttempt[];
  onRestore(): void;
}

function AttemptBody({
  problem,
  attempt: { number, code, language, failedOn },
  others,
  onRestore,
}: AttemptProps): VNode {
  const [against, setAgainst] = useState("");
  if (code === null) return <p class="muted">The code of this attempt was not kept.</p>;
  const options = others.map((other) => [String(other.number), `Changes since attempt ${other.number}`] as const);
  return (
    <div class="stack tight">
      {failedOn && (
        <p class="small muted">
          Failed on <code>{failedOn}</code>
        </p>
      )}
      <div class="row wrap">
        {others.length > 0 && (
          <Select label="What to show" value={against} options={[["", "The code"], ...options]} onChange={setAgainst} />
        )}
        <Button icon="again" onClick={onRestore}>
          Restore
        </Button>
      </div>
      {against ? (
        <Changes problem={problem} from={Number(against)} to={number} />
      ) : (
        <Code text={code} language={language} />
      )}
    </div>
  );
}

export function Attempts({ problem, changes, flush, onOpen }: AttemptsProps): VNode | null {
  const { answer, fault, refresh } = useAnswer("history", { problem });
  const [open, setOpen] = useState<number>();
  const [restored, setRestored] = useState<string>();
  const restoring = useWork();
  useEffect(() => void (changes && refresh()), [changes, refresh]);
  if (answer?.kind !== "past") return <Faults diagnostics={fault} />;
  const newestFirst = answer.attempts.toReversed();
  if (newestFirst.length === 0)
    return (
      <Empty title="No attempts yet">
        <p>Each submission is kept here with its code. Running the examples does not count.</p>
      </Empty>
    );

  const restore = (number: number): void =>
    restoring.start(async () => {
      await flush();
      const done = await ask("history", { problem, restore: number });
      if (done.kind !== "restored") return;
      const [folder, name = ""] = done.file.split(/[\\/]/).slice(-2);
      const isApart = folder?.startsWith("attempt-");
      setRestored(
        `Attempt ${number} is now in ${isApart ? done.file : name}.${done.spared ? " Your other file is as you left it." : ""}`,
      );
      if (!isApart) onOpen(name);
    });
  return (
    <div class="stack">
      <Faults diagnostics={restoring.fault} />
      <div role="status">{restored && <Notice tone="good">{restored}</Notice>}</div>
      <ul class="attempts">
        {newestFirst.map((attempt) => (
          <li key={attempt.number}>
            <button
              type="button"
              aria-expanded={open === attempt.number}
              onClick={() => setOpen(open === attempt.number ? undefined : attempt.number)}
            >
              <span class="muted">{attempt.number}</span>
              <VerdictMark verdict={attempt.verdict} />
              <span class="grow sentence">
                {verdictWords(attempt.verdict)}
                {attempt.meetsTarget === false && ", misses the target"}
              </span>
              <span class="muted small">
                {attempt.language} · {momentWords(attempt.at)}
              </span>
            </button>
            {open === attempt.number && (
              <AttemptBody
                problem={answer.problem}
                attempt={attempt}
                others={newestFirst.filter(({ number, code }) => number < attempt.number && code !== null)}
                onRestore={() => restore(attempt.number)}
              />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
