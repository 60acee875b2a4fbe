import { stored } from "../../shell";

export const barShown = stored("odds-bar", false);
