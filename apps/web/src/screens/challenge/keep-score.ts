// A file of its own, so that only a link with a score loads the rule.
export { keepScoreToBeat } from "@wordtangle/io/internal/progress";
