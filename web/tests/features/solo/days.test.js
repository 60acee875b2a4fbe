import { deepStrictEqual as equal } from "node:assert";
import { formatDay, today } from "../../../src/features/solo/days";

Deno.test("a day runs from midnight to midnight on this device", () => {
  equal(today(new Date(2027, 0, 5, 0, 1)), "2027-01-05");
  equal(today(new Date(2027, 11, 31, 23, 59)), "2027-12-31");
});

Deno.test("a day is written out for people", () => {
  equal(formatDay("2027-03-14"), "14 Mar 2027");
});
