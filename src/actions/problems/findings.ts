import { existsSync } from "node:fs";
import { join } from "node:path";
import { BUNDLED_FOLDERS } from "../../resources/paths.js";
import type { Message, MessageValues } from "../../rules/message.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { untestedGroups } from "../../rules/problems/states.js";
import { takes, type Ways } from "../../rules/submissions/work.js";
import type { Problem } from "../../store/problems/problems.js";
import type { Site } from "../site.js";
import { emptyFindingOf } from "./empty-program.js";

/** What staff should know before they set a problem in a contest or an assignment. It does not stop them. */
export interface Warning {
  readonly kind: string;
  /** The slug of the problem that it is about, if any. */
  readonly problem?: string;
  readonly text: Message;
}

export type Finding = readonly [kind: string, values?: MessageValues];

export function isBundled({ origin, slug }: Problem): boolean {
  return origin === "folder" && BUNDLED_FOLDERS.some((folder) => existsSync(join(folder, slug)));
}

export function whyUnsolvable(
  { ways, languages }: { readonly ways: Ways; readonly languages?: readonly string[] },
  problem: Problem,
  spec: ProblemSpec,
): Finding[] {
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

/** A draft opens to students with its contest or assignment, and so is never published. */
export async function whyTrivial(site: Site, versionId: number): Promise<Finding[]> {
  const finding = await emptyFindingOf(site, versionId);
  return finding ? [["emptyScores", { finding }]] : [];
}
