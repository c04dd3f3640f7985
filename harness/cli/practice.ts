/** What the practice commands load when they run, so that none of it slows the start of another command. */

export { problemList, progressReport } from "../features/practice/overview.ts";
export { showProblem } from "../features/practice/show.ts";
export { startProblem } from "../features/practice/start.ts";
export { listLines, progressLines } from "../views/terminal/progress.ts";
export { shownText, startedText } from "../views/terminal/show.ts";
