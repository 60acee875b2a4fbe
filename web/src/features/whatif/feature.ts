import type { Feature, PanelContext } from "../../shell";
import { allowsHints } from "../coach/feature";

const mayTry = (context: PanelContext) =>
  context.finished || (allowsHints(context) && context.seats.some(({ mine }) => mine));

export const whatIf: Feature = {
  panels: [
    {
      id: "what-if",
      title: "What if",
      icon: "branch",
      place: "board",
      pinned: true,
      when: mayTry,
      load: () => import("./WhatIf"),
    },
    {
      id: "try-again",
      title: "Try again",
      icon: "again",
      place: "board",
      when: mayTry,
      load: () => import("./TryAgain"),
    },
  ],
};
