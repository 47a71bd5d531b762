import type { Contest } from "../../rules/contests/contest.js";
import { message } from "../../rules/message.js";
import { contestsWith, problemsOfContest } from "../../store/contests/contests.js";
import { countSubmissionsOutside } from "../../store/contests/setup.js";
import { type Problem, problemById } from "../../store/problems/problems.js";
import { type Finding, isBundled, type Warning, whyTrivial, whyUnsolvable } from "../problems/findings.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";

function whyKnown(site: Site, contest: Contest, problem: Problem): Finding[] {
  const findings: Finding[] = [];
  if (!problem.hidden) findings.push(["public"]);
  else if (contest.overAt <= site.now()) findings.push([contest.practice ? "opened" : "closed"]);
  if (isBundled(problem)) findings.push(["bundled"]);
  const others = contestsWith(site.db, problem.id, problem.hidden ? -Infinity : contest.startsAt);
  for (const { id, title, startsAt, overAt } of others) {
    if (id === contest.id || startsAt >= contest.overAt) continue;
    findings.push([overAt > contest.startsAt ? "overlap" : "usedBefore", { title }]);
  }
  return findings;
}

/** What staff should know before they hold a contest. Nothing here stops them. */
export async function warningsOf(site: Site, contest: Contest): Promise<Warning[]> {
  const warning = ([kind, values]: Finding): Warning => ({
    kind,
    text: message(`contestSetup.warning.${kind}`, values),
  });
  const entries = problemsOfContest(site.db, contest.id);
  const warnings = entries.map(async ({ label, problemId, versionId }) => {
    if (problemId === null) return [];
    const problem = problemById(site.db, problemId);
    const { spec } = fetchVersion(site, versionId ?? problem.versionId);
    const { slug } = problem;
    const findings = [
      ...whyKnown(site, contest, problem),
      ...whyUnsolvable(contest, problem, spec),
      ...(await whyTrivial(site, versionId ?? problem.versionId)),
    ];
    if (versionId !== problem.versionId && site.now() < contest.overAt) findings.push(["olderVersion"]);
    return findings.map(([kind, values]) => ({
      ...warning([kind, { label, slug, ...values }]),
      problem: slug,
    }));
  });
  const count = countSubmissionsOutside(site.db, contest.id);
  return [
    ...(entries.length === 0 ? [warning(["noProblems"])] : []),
    ...(count > 0 ? [warning(["outside", { count }])] : []),
    ...(await Promise.all(warnings)).flat(),
  ];
}
