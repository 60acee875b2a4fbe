/** What features may use of Becalmed's page. */

export { Piece, SpotIcon, YachtIcon } from "./art";
export { type Shot, useCamera } from "./chart/camera";
export * from "./chart/geometry";
export type { Drag } from "./chart/gestures";
export { ARROWS, Viewport } from "./chart/Viewport";
export { Water } from "./chart/Water";
export { useBuiltInCourses } from "./courses";
export * from "./draft";
export { draftOf, keepCourseFile, useDrawings, useSettled } from "./drawings";
export { FileButton } from "./FileButton";
export { becalmed } from "./game";
export * from "./types";
