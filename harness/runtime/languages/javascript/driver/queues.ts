/** The queues of datastructures-js. Its priority queues changed in version 6, and these take either form. */

import { Deque } from "@datastructures-js/deque";
import * as current from "@datastructures-js/priority-queue";
import { Queue } from "@datastructures-js/queue";

type Compare = (a: unknown, b: unknown) => number;
type Priority = (element: unknown) => number;
type Options = { compare?: Compare; priority?: Priority };

interface Entry {
  priority: number;
  element: unknown;
}

class PriorityQueue extends current.PriorityQueue<unknown> {
  constructor(options: Compare | Options, values?: unknown[]) {
    super((typeof options === "object" ? options?.compare : options) as Compare, values);
  }
}

/** `sign` is 1 where the least comes first. */
function orderedQueue(sign: 1 | -1, givesEntries: boolean): object {
  const compareValues = (a: number, b: number): number => (a === b ? 0 : a < b ? -sign : sign);
  const newer = sign > 0 ? current.MinPriorityQueue : current.MaxPriorityQueue;

  return class extends (newer as typeof current.MinPriorityQueue<unknown>) {
    /** Set where the queue holds entries, as in version 5. */
    #priorityOf: Priority | undefined;
    /** With no options, it is the first `enqueue` that shows the version. */
    #form: { holdsEntries: boolean };

    constructor(options?: Priority | Options, values?: unknown[]) {
      const { compare, priority } = typeof options === "object" && options ? options : ({} as Options);
      const form = { holdsEntries: priority !== undefined || (givesEntries && !options && !values) };
      const byForm: Compare = (a, b) =>
        form.holdsEntries
          ? compareValues((a as Entry).priority, (b as Entry).priority)
          : compareValues(a as number, b as number);
      super((typeof options === "function" ? options : { compare: compare ?? byForm }) as Priority, values);
      this.#form = form;
      this.#priorityOf = typeof options === "function" || compare ? undefined : (priority ?? ((own) => own as number));
    }

    override enqueue(element: unknown, priority?: number): this {
      if (this.#priorityOf && priority !== undefined && this.isEmpty()) this.#form.holdsEntries = true;
      if (!this.#form.holdsEntries) return super.enqueue(element) as this;
      return super.enqueue({ priority: priority ?? this.#priorityOf?.(element), element }) as this;
    }
  };
}

/** `givesEntries` says that a queue made with no options is of version 5. */
export function queueClasses(givesEntries: boolean): object {
  const [MinPriorityQueue, MaxPriorityQueue] = [orderedQueue(1, givesEntries), orderedQueue(-1, givesEntries)];
  return { Deque, Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
}
