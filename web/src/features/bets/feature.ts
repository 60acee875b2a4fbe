import type { Feature, PanelContext } from "../../shell";
import { barShown } from "./preferences";

const racing = ({ game }: PanelContext) => game === "becalmed";

export const bets: Feature = {
  settings: [
    {
      key: "betting",
      label: "Betting",
      help: "In play money, at fair odds.",
      initial: true,
      when: (game) => game === "becalmed",
      overruled: (_, isOn) => isOn("real_dice") && "Off while you use a real die.",
    },
  ],
  panels: [
    {
      id: "odds-bar",
      title: "Each yacht’s chance",
      icon: "chart",
      place: "strip",
      when: (context) => racing(context) && barShown.value,
      load: () => import("./OddsBar"),
    },
    {
      id: "bets",
      title: "Odds and bets",
      icon: "coin",
      place: "side",
      when: (context) => racing(context) && !context.replay,
      load: () => import("./BetsPanel"),
    },
    {
      id: "race-story",
      title: "How the race went",
      icon: "chart",
      place: "result",
      when: racing,
      load: () => import("./ResultPanel"),
    },
  ],
};
