/** What the practice commands load when they run, so that none of it slows the start of another command. */
export { readCatalog, withTopic } from "./catalog.ts";
export { openLearner } from "./learner.ts";
export { countSolved, listLines, problemRows, progressLines, topicRows } from "./overview.ts";
export { hintLines, solutionLines, statementLines, titleLine } from "./statement.ts";
export { requireSuggestion } from "./suggest.ts";
export { languageNamed, noteStart, startFile } from "./working-file.ts";
