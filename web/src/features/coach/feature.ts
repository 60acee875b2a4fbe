import type { Feature, PanelContext } from "../../shell";
import { reviewOf } from "./reviews";

const alone = ({ seats }: PanelContext) => seats.every((seat) => seat.mine || !seat.person);
const playing = ({ replay, over, seats }: PanelContext) =>
  !replay && !over && seats.some((seat) => seat.mine);
const replaying = ({ replay }: PanelContext) => replay;

export const coach: Feature = {
  settings: [
    {
      key: "hints",
      label: "Hints",
      help: "Anyone may ask the coach, and everyone sees that they did.",
      initial: false,
      when: (_, seats) => seats.some((seat) => "open" in seat),
    },
  ],
  panels: [
    {
      id: "hint",
      title: "Hint",
      icon: "bulb",
      place: "side",
      pinned: true,
      when: (context) => playing(context) && (context.hints || alone(context)),
      load: () => import("./HintPanel"),
    },
    {
      id: "review",
      title: "Review",
      icon: "chart",
      place: "side",
      pinned: true,
      unfolded: ({ table }) => reviewOf(table) !== undefined,
      when: replaying,
      load: () => import("./ReviewPanel"),
    },
    {
      id: "verdict",
      title: "The coach’s verdict",
      icon: "bulb",
      place: "strip",
      when: replaying,
      load: () => import("./Verdict"),
    },
    {
      id: "to-review",
      title: "Review",
      icon: "chart",
      place: "next",
      when: () => true,
      load: () => import("./ReviewLink"),
    },
  ],
};
