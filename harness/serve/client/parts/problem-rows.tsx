import type { VNode } from "preact";
import type { Summary } from "../../../features/practice/catalog.ts";
import type { ProblemRow } from "../../../features/practice/overview.ts";
import type { Status } from "../../../features/practice/problem-progress.ts";
import { problemPath } from "../router.ts";
import type { IconName } from "./icon.tsx";
import { Icon } from "./icon.tsx";

const STATUSES: Record<Status, { icon: IconName; tone: string; title: string }> = {
  new: { icon: "ring", tone: "faint", title: "New" },
  started: { icon: "half", tone: "warn", title: "Started" },
  solved: { icon: "check", tone: "good", title: "Solved" },
  due: { icon: "again", tone: "accent", title: "Due for review" },
};

export const STATUS_OPTIONS: [string, string][] = Object.entries(STATUSES).map(([status, { title }]) => [
  status,
  title,
]);

export function Difficulty({ level }: { level: Summary["difficulty"] | null }): VNode {
  return <span class={`difficulty ${level ?? ""}`}>{level}</span>;
}

export interface Row extends Pick<ProblemRow, "id" | "title" | "difficulty" | "status"> {
  remark: string;
  /** It is to be solved again, from a stub. */
  isReview?: boolean;
}

export function ProblemRows({ rows }: { rows: Row[] }): VNode {
  return (
    <ul class="rows">
      {rows.map(({ id, title, difficulty, status, remark, isReview }) => (
        <li key={id}>
          <a href={problemPath(id, isReview ? { review: "1" } : {})}>
            <Icon name={STATUSES[status].icon} tone={STATUSES[status].tone} label={STATUSES[status].title} />
            <span class="grow">{title}</span>
            <span class="remark">{remark}</span>
            <Difficulty level={difficulty} />
          </a>
        </li>
      ))}
    </ul>
  );
}
