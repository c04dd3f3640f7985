import type { Diagnosis } from "./diagnose.ts";
import type { Evidence } from "./evidence.ts";

/** Students whose solutions of a problem fail the same small inputs. */
export interface Bug extends Pick<Diagnosis, "probes" | "traits"> {
  problem: string;
  submissions: string[];
  /** The one with the shortest code. */
  example: string;
  /** What the example does on the smallest input that they all fail. */
  evidence: Evidence;
}

interface Group {
  problem: string;
  submissions: string[];
  example: { id: string; length: number; diagnosis: Diagnosis };
  inputKeys: Set<string>;
}

export interface BugCollector {
  add(problem: string, id: string, text: string, diagnosis: Diagnosis): void;
  /** The commonest first. */
  bugs(): Bug[];
}

/** Holds one diagnosis for each group, and not for each student. */
export function bugCollector(): BugCollector {
  const groups = new Map<string, Group>();
  return {
    add(problem, id, { length }, diagnosis) {
      const key = `${problem} ${diagnosis.signature}`;
      const example = { id, length, diagnosis };
      const group = groups.get(key) ?? { problem, submissions: [], example, inputKeys: new Set() };
      groups.set(key, group);
      group.submissions.push(id);
      group.inputKeys.add(diagnosis.smallest.inputKey);
      if (length < group.example.length) group.example = example;
    },
    bugs: () =>
      [...groups.values()]
        .map(({ problem, submissions, example, inputKeys }) => {
          const { smallest, shared = smallest, probes, traits } = example.diagnosis;
          // Shrinking may take them to different inputs, and the one shown has to be failed by all.
          return {
            problem,
            submissions,
            example: example.id,
            probes,
            traits,
            evidence: inputKeys.size === 1 ? smallest : shared,
          };
        })
        .sort((a, b) => b.submissions.length - a.submissions.length),
  };
}
