export { HintList } from "./HintList";
export { decisionMarks, hintMarks } from "./marks";
export { Grade } from "./Verdict";
