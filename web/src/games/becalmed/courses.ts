/** Courses, which only the server reads, checks and draws. */

import { api, ask, type Options, useLoad } from "../../shell";
import type { Chart } from "./types";

/** A whole course, as its TOML file would give it. */
export type CourseTable = Record<string, unknown>;
/** A built-in course's name, or a whole course. */
export type Course = string | CourseTable;

const DEFAULT_COURSE = "atlantic";

export function courseIn({ course }: Options): Course {
  if (typeof course === "string") return course;
  return typeof course === "object" && course !== null ? { ...course } : DEFAULT_COURSE;
}

export const useBuiltInCourses = () => useLoad(() => ask(api.GET("/ui/becalmed/courses")), []);

const charts = new Map<string, Chart>();
const fetching = new Map<string, Promise<Chart>>();

async function fetchChart(key: string, course: Course): Promise<Chart> {
  try {
    const chart = await ask(api.POST("/ui/becalmed/chart", { body: { course } }));
    charts.set(key, chart);
    return chart;
  } catch (error) {
    fetching.delete(key);
    throw error;
  }
}

/** A chart is fetched once, rather than sent with every move. */
export function useChart(course: Course) {
  const key = JSON.stringify(course);
  const loaded = useLoad(() => {
    const chart = fetching.get(key) ?? fetchChart(key, course);
    fetching.set(key, chart);
    return chart;
  }, [key]);
  return { ...loaded, value: charts.get(key) };
}

/** The bytes go as they are, since the server knows the encodings that editors save. */
export async function readCourseFile(file: File): Promise<CourseTable> {
  try {
    return await ask(
      api.POST("/ui/becalmed/course-file", { body: "", bodySerializer: () => file }),
    );
  } catch (error) {
    throw new Error(`In ${file.name}: ${error instanceof Error ? error.message : error}`);
  }
}
