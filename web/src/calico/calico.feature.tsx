import type { Feature } from "../shell";
import { Cover } from "./Cover";

export default {
  games: [
    {
      name: "calico",
      title: "Calico",
      blurb: "Sew the cosiest quilt. Match colours for buttons, and patterns to tempt the cats.",
      order: 1,
      players: { least: 1, most: 4 },
      hiddenHands: true,
      Art: Cover,
      load: () => import("./game"),
    },
  ],
} satisfies Feature;
