import type { Member } from "../../rules/courses/course.js";
import type { Impasse } from "../../rules/courses/progress.js";
import type { ProblemProgress, Progress } from "./progress.js";

type Student = Pick<Member, "username" | "realName">;

export interface ProgressJson {
  readonly students: number;
  readonly notStarted: (Student & { readonly activated: boolean })[];
  readonly stuck: (Student &
    Omit<Impasse, "latest"> & { readonly problem: string; readonly submission: number })[];
  readonly problems: Pick<ProblemProgress, "slug" | "tried" | "solved" | "stuck" | "mistakes">[];
}

/** For the API and the command line. */
export function progressJson({ students, notStarted, stuck, problems }: Progress): ProgressJson {
  return {
    students,
    notStarted: notStarted.map(({ username, realName, activated }) => ({ username, realName, activated })),
    stuck: stuck.map(({ student: { username, realName }, problem, latest, ...impasse }) => ({
      username,
      realName,
      problem: problem.slug,
      ...impasse,
      submission: latest.id,
    })),
    problems: problems.map(({ slug, tried, solved, stuck, mistakes }) => ({
      slug,
      tried,
      solved,
      stuck,
      mistakes,
    })),
  };
}
