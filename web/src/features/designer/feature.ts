import type { Feature } from "../../shell";

export const designer: Feature = {
  pages: [
    {
      path: "/designer",
      title: "Course designer",
      load: () => import("./Designer"),
      link: { blurb: "Draw a course for Becalmed, test it and race on it.", icon: "pencil" },
    },
  ],
};
