import { stored } from "../../shell";

export const forecastShown = stored("forecast", false);
