export { HintList } from "./HintList";
export { hintMarks } from "./marks";
