/** What the practice commands load when they run, so that none of it slows the start of another command. */

export { countSolved, listLines, problemRows, progressLines, topicRows } from "../../views/terminal/progress.ts";
export { hintLines, solutionLines, statementLines, titleLine } from "../../views/terminal/statement.ts";
export { readCatalog, withTopic } from "./catalog.ts";
export { openLearner } from "./learner.ts";
export { requireSuggestion } from "./suggest.ts";
export { languageNamed, noteStart, startFile } from "./working-file.ts";
