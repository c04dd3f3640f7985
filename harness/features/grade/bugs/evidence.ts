import { SMALL_PAYLOAD } from "../../../engine/cases/suite.ts";
import { encode } from "../../../problem/model/codec.ts";
import type { CaseDetail } from "../../../problem/model/result.ts";
import { showValue } from "../../../problem/model/show-value.ts";
import { clipLines } from "../../../problem/model/text.ts";
import type { Input, Value } from "../../../problem/model/value.ts";
import type { Verdict } from "../../../problem/model/verdict.ts";
import { digest } from "../../../runtime/store/cache.js";

/** One failure as the teacher is shown it. It is small, whatever the size of the input. */
export interface Evidence
  extends Pick<CaseDetail, "size" | "line" | "message" | "printed" | "pictures" | "drawing" | "dialogue"> {
  verdict: Verdict;
  /** Absent if it is too large to read. */
  input?: Input | undefined;
  /** Equal for equal inputs. */
  inputKey: string;
  /** These three are text for a reader. */
  given?: string | undefined;
  expected?: string | undefined;
  actual?: string | undefined;
  /** The input may break a constraint that nothing enforces. */
  isDoubtful: boolean;
}

export function evidenceOf(verdict: Verdict, detail: CaseDetail): Evidence {
  const { size, line, input, call, stdin, pictures, dialogue } = detail;
  const encoded = encode(input ?? null);
  const isSmall = encoded.length <= SMALL_PAYLOAD;
  const shown = (value: Value | undefined): string | undefined => {
    if (value === undefined) return undefined;
    return call === undefined && typeof value === "string" ? clipLines(value, 12) : showValue(value, 160);
  };
  return {
    verdict,
    size,
    line,
    input: isSmall ? input : undefined,
    inputKey: digest(encoded),
    given: call ?? shown(stdin),
    expected: shown(detail.expected),
    actual: shown(detail.actual),
    message: clipLines(detail.message, 20, 300),
    printed: clipLines(detail.printed, 12),
    drawing: isSmall && detail.drawing ? clipLines(detail.drawing, 40) : undefined,
    pictures: isSmall ? pictures : undefined,
    dialogue: dialogue && clipLines(dialogue.join("\n"), 40).split("\n"),
    isDoubtful: detail.mayBreak !== undefined,
  };
}
