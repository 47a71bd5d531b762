import { evidenceIn } from "../../../judge/behaviour.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { mistakesOf } from "../../../rules/problems/mistakes.js";
import { type ProblemReport, rejectionsOf } from "../../../rules/problems/report.js";
import { latestExplanation } from "../../../store/judging/explanations.js";
import { judgedPrograms } from "../../../store/judging/judged-programs.js";
import { withKnownNames } from "../../accounts/privacy/names.js";
import { overseenOnProblem } from "../../courses/oversight.js";
import type { Site } from "../../site.js";
import { testDataOf } from "./read.js";
import { unreachedLimits } from "./unreached-limits.js";

/** Made from the stored results that the actor oversees, or from the `latest` of them: no program is run. */
export async function problemReport(
  site: Site,
  actor: Actor,
  slug: string,
  latest?: number,
): Promise<ProblemReport> {
  const { problem, spec } = testDataOf(site, actor, slug);
  const ids = overseenOnProblem(site, actor, problem.id, latest && latest + 1);
  const programs = withKnownNames(site, actor, judgedPrograms(site.db, ids.slice(0, latest)));
  return {
    ...(latest && ids.length > latest && { onlyLatest: latest }),
    programs: programs.length,
    accepted: programs.filter(({ verdict }) => verdict === "AC").length,
    students: new Set(programs.filter(({ byStudent }) => byStudent).map(({ user }) => user)).size,
    tests: rejectionsOf(spec.tests, programs),
    mistakes: mistakesOf(programs, (id) => evidenceIn(latestExplanation(site.db, id))),
    unreachedLimits: await unreachedLimits(site.pool, spec),
    hasValidator: spec.module !== undefined && spec.module.programs?.validators.length !== 0,
  };
}
