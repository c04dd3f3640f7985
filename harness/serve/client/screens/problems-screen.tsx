import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ProblemRow } from "../../../features/practice/overview.ts";
import { useAnswer } from "../ask.ts";
import { Select } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { Empty } from "../parts/notice.tsx";
import { ProblemRows, STATUS_OPTIONS } from "../parts/problem-rows.tsx";
import { Card, Sheet, Tally } from "../parts/sheet.tsx";
import { queryValue, replaceQuery } from "../router.ts";
import { useStored } from "../stored.ts";

const ALL = "all";
const FILTERS = ["search", "difficulty", "status", "topic"] as const;
const DIFFICULTIES: [string, string][] = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

type Filters = Record<(typeof FILTERS)[number], string>;

function matches(row: ProblemRow, aliases: string[], { search, difficulty, status, topic }: Filters): boolean {
  const names = [row.title, row.id, ...row.topics, ...aliases.filter((alias) => !/^\d+$/.test(alias))]
    .join(" ")
    .toLowerCase();
  // A number is matched whole, so that 1 does not find 217.
  const isFound = search
    .toLowerCase()
    .split(/[\s.#]+/)
    .every((word) => names.includes(word) || aliases.includes(word));
  const hasStatus = !status || row.status === status || (status === "solved" && row.status === "due");
  return (
    isFound && hasStatus && (!difficulty || row.difficulty === difficulty) && (!topic || row.topics.includes(topic))
  );
}

export function ProblemsScreen(): VNode {
  const [usualList, setUsualList] = useStored("list", ALL);
  const [query, setQuery] = useState(() => ({
    ...(Object.fromEntries(FILTERS.map((name) => [name, queryValue(name)])) as Filters),
    list: queryValue("list") || usualList,
  }));
  const { answer, fault } = useAnswer("problems", { list: query.list === ALL ? undefined : query.list });
  const change =
    (name: keyof typeof query) =>
    (value: string): void => {
      const changed = { ...query, [name]: value };
      setQuery(changed);
      replaceQuery(changed);
      if (name === "list") setUsualList(value);
    };

  const all = answer?.problems ?? [];
  const rows = all
    .filter((row) => matches(row, answer?.aliases[row.id] ?? [], query))
    .map((row) => ({ ...row, remark: row.topics.join(", ") }));
  const topics = [...new Set(all.flatMap((row) => row.topics))].sort();
  const list = answer?.list;
  const add = (
    <a class="button" href="/add">
      <Icon name="plus" />
      Add a problem
    </a>
  );
  return (
    <Sheet title="Problems" lead={answer && `${answer.solved} of ${all.length} solved`} action={add} fault={fault}>
      <search class="row wrap">
        <label class="search grow">
          <Icon name="search" />
          <input
            type="search"
            aria-label="Search"
            placeholder="Title, number or topic"
            value={query.search}
            onInput={(event) => change("search")(event.currentTarget.value)}
          />
        </label>
        <Select
          label="Study list"
          value={query.list}
          options={[[ALL, "All problems"], ...(answer?.lists ?? []).map(({ name, title }) => [name, title] as const)]}
          onChange={change("list")}
        />
        <Select
          label="Topic"
          value={query.topic}
          options={[["", "Any topic"], ...topics.map((topic) => [topic, topic] as const)]}
          onChange={change("topic")}
        />
        <Select
          label="Difficulty"
          value={query.difficulty}
          options={[["", "Any difficulty"], ...DIFFICULTIES]}
          onChange={change("difficulty")}
        />
        <Select
          label="Status"
          value={query.status}
          options={[["", "Any status"], ...STATUS_OPTIONS]}
          onChange={change("status")}
        />
      </search>
      {answer && rows.length === 0 && <Empty title="No problem matches" />}
      {!list && rows.length > 0 && (
        <div class="card">
          <ProblemRows rows={rows} />
        </div>
      )}
      {list?.topics.map(({ topic, solved, total, problems }) => {
        const shown = rows.filter(({ id }) => problems.includes(id));
        return (
          shown.length > 0 && (
            <Card key={topic} title={topic} aside={<Tally done={solved} total={total} label={`Solved in ${topic}`} />}>
              <ProblemRows rows={shown} />
            </Card>
          )
        );
      })}
      {list?.credit && <p class="muted small">{list.credit}</p>}
    </Sheet>
  );
}
