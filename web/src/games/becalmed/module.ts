import { defineGame } from "../../shell";
import { optionsFor } from "./choices";
import { tutorial } from "./learn/lessons";
import { Rules } from "./learn/Rules";
import { OptionsForm } from "./OptionsForm";
import { Preferences } from "./Preferences";
import { Result } from "./Result";
import { Table } from "./table/Table";
import { duration } from "./timing";
import type { Race } from "./types";
import { prompt } from "./words";

export default defineGame<Race>({
  Table,
  OptionsForm,
  optionsFor,
  Rules,
  Result,
  Preferences,
  tutorial,
  duration,
  prompt: prompt,
});
