import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { spentMs } from "../../../features/practice/round.ts";
import type { Effort } from "../../../features/practice/watch-events.ts";
import { formatClock } from "../../../views/time-words.ts";
import type { LiveFile } from "../editor/live-file.ts";
import { useNow } from "../hooks.ts";
import { Icon } from "../parts/icon.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { Attempts } from "./attempts.tsx";
import { Editorial, Hints, ModelSolutions } from "./help.tsx";
import { Notes } from "./notes.tsx";
import { StatementText } from "./statement-text.tsx";
import type { WatchState } from "./watch-state.ts";

interface ProblemPaneProps {
  problem: string;
  state: WatchState;
  live: LiveFile;
  onOpen(name: string): void;
}

const TABS = ["Problem", "Editorial", "Solutions", "Attempts", "Notes"];

function Clock({ effort: { round, solved } }: { effort: Effort }): VNode | null {
  const now = useNow(round?.runningSince !== undefined);
  if (!round) return null;
  const isSolved = solved !== undefined && round.solvedAt !== undefined;
  return (
    <span class="clock muted" title={isSolved ? "Solved in this time" : "Time spent"}>
      <Icon
        name={isSolved ? "check" : "clock"}
        tone={isSolved ? "good" : ""}
        label={isSolved ? "Solved in" : "Time spent"}
      />
      {formatClock(spentMs(round, now))}
    </span>
  );
}

/** All that there is to read about a problem. */
export function ProblemPane({ problem, state, live, onOpen }: ProblemPaneProps): VNode {
  const [tab, setTab] = useState("Problem");
  const { statement, effort } = state;
  const panels: Record<string, ComponentChildren> = {
    Problem: statement && (
      <StatementText statement={statement}>
        <Hints hints={state.hints} count={statement.hintCount} onMore={() => live.act("hint")} />
      </StatementText>
    ),
    Editorial: <Editorial state={state} onReveal={() => live.act("editorial")} />,
    Solutions: <ModelSolutions state={state} onReveal={() => live.act("solution")} />,
    Attempts: <Attempts problem={problem} changes={effort} flush={live.flush} onOpen={onOpen} />,
    Notes: <Notes problem={problem} />,
  };
  return (
    <section class="pane reading" aria-label="The problem">
      <Tabs
        label="About the problem"
        look="lined"
        tabs={TABS.map((id) => ({ id, title: id }))}
        chosen={tab}
        onChoose={setTab}
        beside={<Clock effort={effort} />}
      >
        {panels[tab]}
      </Tabs>
    </section>
  );
}
