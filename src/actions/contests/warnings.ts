import { existsSync } from "node:fs";
import { shipped } from "../../resources/paths.js";
import type { Contest } from "../../rules/contests/contest.js";
import { type Message, type MessageValues, message } from "../../rules/message.js";
import type { ProblemSpec } from "../../rules/problem.js";
import { untestedGroups } from "../../rules/problem-states.js";
import { takes } from "../../rules/work.js";
import { contestById, problemsOfContest } from "../../store/contests/contests.js";
import { contestIdsWith } from "../../store/contests/judging.js";
import { countSubmissionsOutside } from "../../store/contests/setup.js";
import { type Problem, problemById } from "../../store/problems.js";
import type { Site } from "../site.js";
import { fetchVersion } from "../versions.js";

export interface Warning {
  readonly kind: string;
  /** The slug of the problem that it is about, if any. */
  readonly problem?: string;
  readonly text: Message;
}

type Finding = readonly [kind: string, values?: MessageValues];

function whyKnown(site: Site, contest: Contest, problem: Problem): Finding[] {
  const findings: Finding[] = [];
  if (!problem.hidden) findings.push(["public"]);
  else if (contest.practice && contest.overAt <= site.now()) findings.push(["opened"]);
  if (problem.origin === "folder" && existsSync(shipped("problems", problem.slug)))
    findings.push(["bundled"]);
  for (const id of contestIdsWith(site.db, problem.id).filter((id) => id !== contest.id)) {
    const { title, startsAt, overAt } = contestById(site.db, id);
    if (startsAt >= contest.overAt) continue;
    if (overAt > contest.startsAt) findings.push(["overlap", { title }]);
    else if (problem.hidden) findings.push(["usedBefore", { title }]);
  }
  return findings;
}

function whyUnsolvable({ ways, languages }: Contest, problem: Problem, spec: ProblemSpec): Finding[] {
  const findings: Finding[] = [];
  const [group] = untestedGroups(spec);
  if (spec.tests.length === 0) findings.push(["noTests"]);
  else if (group !== undefined) findings.push(["untestedGroup", { group }]);
  if (problem.archived) findings.push(["archived"]);
  const hasInputs = spec.personal.length > 0 || spec.tests.some(({ visibility }) => visibility === "handout");
  const programs = takes(ways, "program") && takes(problem.ways, "program");
  const answers = takes(ways, "answers") && takes(problem.ways, "answers") && hasInputs;
  if (!programs && !answers) findings.push(["noWay"]);
  if (programs && languages && spec.languages?.every((id) => !languages.includes(id)))
    findings.push(["noLanguage", { languages: spec.languages.join(", ") }]);
  return findings;
}

/** What staff should know before they hold a contest. Nothing here stops them. */
export function warningsOf(site: Site, contest: Contest): Warning[] {
  const warning = ([kind, values]: Finding): Warning => ({
    kind,
    text: message(`contestSetup.warning.${kind}`, values),
  });
  const entries = problemsOfContest(site.db, contest.id);
  const warnings = entries.flatMap(({ label, problemId, versionId }) => {
    if (problemId === null) return [];
    const problem = problemById(site.db, problemId);
    const { spec } = fetchVersion(site, versionId ?? problem.versionId);
    const { slug } = problem;
    const findings = [...whyKnown(site, contest, problem), ...whyUnsolvable(contest, problem, spec)];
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
    ...warnings,
  ];
}
