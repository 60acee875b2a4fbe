/** All that games and features may import from the shell. */

export { copyText, saveFile, shareText } from "./browser";
export * from "./contract";
export { useLoad, useMedia, useSize } from "./hooks";
export { tempo } from "./preferences";
export { navigate } from "./router";
export { type SoundName, sound } from "./sound";
export { stored } from "./stored";
export { SeatBadge } from "./table/SeatBadge";
export * from "./ui/controls";
export { Await, Failure } from "./ui/Failure";
export { Icon, type IconName } from "./ui/icons";
export { announce, complain, explain, toast } from "./ui/messages";
export { Sheet } from "./ui/Sheet";
