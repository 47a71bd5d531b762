import { coursesGrading } from "../../store/courses/grades.js";
import type { Topic } from "../events.js";
import type { Site } from "../site.js";

/** The gradebooks that a submission may show in. Only a course's staff hear these topics. */
export function gradeTopicsOf(site: Site, submissionId: number): Topic[] {
  return coursesGrading(site.db, submissionId).map((id) => `grades:${id}` as const);
}
