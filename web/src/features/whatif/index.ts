export { Analysis } from "./Analysis";
export { type Setting, useVariation, withModule } from "./variation";
