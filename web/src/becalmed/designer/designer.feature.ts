import type { Feature } from "../../shell";

export default {
  pages: [
    {
      path: "/designer",
      title: "Course designer",
      load: () => import("./Designer"),
      link: { blurb: "Draw a course for Becalmed, test it and race on it.", icon: "pencil" },
    },
  ],
} satisfies Feature;
