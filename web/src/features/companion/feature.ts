import type { Feature } from "../../shell";

export const companion: Feature = {
  pages: [
    {
      path: "/companion",
      title: "At a real table",
      load: () => import("./Companion"),
      link: { blurb: "Set up, score and get advice with the cardboard.", icon: "people" },
    },
    { path: "/companion/set-up", title: "Set up a game", load: () => import("./SetUp") },
    { path: "/companion/aid", title: "Player aid", load: () => import("./Aid") },
    { path: "/companion/score", title: "Score the quilts", load: () => import("./Score") },
    { path: "/companion/score/:player", title: "Tap in a quilt", load: () => import("./TapIn") },
    { path: "/companion/advice", title: "Get advice", load: () => import("./Advice") },
    {
      path: "/companion/advice/position",
      title: "Your position",
      load: () => import("./Position"),
    },
  ],
};
