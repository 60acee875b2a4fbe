import type { Feature } from "../../shell";

export const puzzles: Feature = {
  pages: [
    {
      path: "/puzzles",
      title: "Puzzles",
      load: () => import("./Puzzles"),
      link: { blurb: "Find the best move, and mend your own mistakes.", icon: "bulb" },
    },
    { path: "/puzzles/:id", title: "Puzzle", bare: true, load: () => import("./Puzzle") },
  ],
};
