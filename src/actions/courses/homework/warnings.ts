import type { Assignment } from "../../../rules/courses/course.js";
import { deadlinesOf } from "../../../rules/courses/deadlines.js";
import { message } from "../../../rules/message.js";
import { contestsWith } from "../../../store/contests/contests.js";
import { assignedProblems, assignmentsWith } from "../../../store/courses/assignments.js";
import { type Problem, problemById } from "../../../store/problems/problems.js";
import { type Finding, isBundled, type Warning, whyTrivial, whyUnsolvable } from "../../problems/findings.js";
import { fetchVersion } from "../../problems/versions.js";
import type { Site } from "../../site.js";

function whyKnown({ db }: Site, assignment: Assignment, problem: Problem): Finding[] {
  const { opensAt, closesAt } = deadlinesOf(assignment);
  const findings: Finding[] = [];
  if (!problem.hidden) findings.push([problem.editorialOpen ? "editorialOpen" : "public"]);
  if (isBundled(problem)) findings.push(["bundled"]);
  for (const { title } of contestsWith(db, problem.id, opensAt)) findings.push(["inContest", { title }]);
  for (const other of assignmentsWith(db, assignment.courseId, problem.id)) {
    if (other.id === assignment.id) continue;
    if (other.opensAt <= closesAt && opensAt <= deadlinesOf(other).closesAt)
      findings.push(["overlap", { title: other.title }]);
  }
  return findings;
}

/** For the course's staff. */
export async function warningsOfAssignment(site: Site, assignment: Assignment): Promise<Warning[]> {
  const warnings = assignedProblems(site.db, assignment.id).map(async ({ problemId, slug }) => {
    const problem = problemById(site.db, problemId);
    const { spec } = fetchVersion(site, problem.versionId);
    const findings = [
      ...whyKnown(site, assignment, problem),
      ...whyUnsolvable(assignment, problem, spec),
      ...(await whyTrivial(site, problem.versionId)),
    ];
    return findings.map(([kind, values]) => ({
      kind,
      problem: slug,
      text: message(`homework.warning.${kind}`, { problem: problem.title, ...values }),
    }));
  });
  return (await Promise.all(warnings)).flat();
}
