/** What the practice commands load when they run, so that none of it slows the start of another command. */

export { problemList, progressReport } from "../features/practice/overview.ts";
export { consultHistory } from "../features/practice/past/history.ts";
export { showPlan } from "../features/practice/plan/plan.ts";
export { showProblem } from "../features/practice/show.ts";
export { startProblem } from "../features/practice/start.ts";
export { historyJson, planJson } from "../views/data/practice-json.ts";
export { historyLines } from "../views/terminal/history.ts";
export { planLines } from "../views/terminal/plan.ts";
export { listLines, progressLines } from "../views/terminal/progress.ts";
export { shownText, startedText } from "../views/terminal/show.ts";
