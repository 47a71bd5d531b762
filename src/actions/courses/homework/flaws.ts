import { isDeepStrictEqual } from "node:util";
import type { Assignment } from "../../../rules/courses/course.js";
import { type Message, message } from "../../../rules/message.js";
import { refuseFor } from "../../../rules/refusal.js";
import { shareAWay } from "../../../rules/submissions/work.js";
import { contestsWith } from "../../../store/contests/contests.js";
import { assignedProblems, assignmentById } from "../../../store/courses/assignments.js";
import { problemById } from "../../../store/problems/problems.js";
import type { Site } from "../../site.js";

/** Why students could hand nothing in on a problem, or would read a contest's secret one early. */
export function flawsOf({ db, now }: Site, { id, ways, opensAt }: Assignment): Message[] {
  return assignedProblems(db, id).flatMap(({ problemId, slug }) => {
    const problem = problemById(db, problemId);
    const shownAt = Math.max(opensAt, now());
    const flaws = (problem.hidden ? contestsWith(db, problemId, shownAt) : [])
      .filter(({ startsAt }) => shownAt < startsAt)
      .map(({ title }) => message("homework.error.contestFirst", { slug, title }));
    if (!shareAWay(ways, problem.ways))
      flaws.push(message(`homework.error.takesOnly.${problem.ways}`, { slug }));
    return flaws;
  });
}

/** A flaw that was there before does not stop another change, such as a later due time. */
export function demandNoNewFlaw(site: Site, id: number, known: readonly Message[] = []): void {
  const isNew = (flaw: Message): boolean => !known.some((one) => isDeepStrictEqual(one, flaw));
  refuseFor("invalid", flawsOf(site, assignmentById(site.db, id)).find(isNew));
}
