import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { FileTree } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/package.js";
import { groupsOfPattern } from "../../packages/pattern-plan.js";
import { ACCEPTED } from "../../packages/promises.js";
import { RIGHTS_KEYS, unsupported } from "../../packages/settings.js";
import { message } from "../../rules/message.js";
import { storedRules } from "../../rules/problems/authoring/rules.js";
import {
  MODULE_FILE,
  PATTERN_FILE,
  PLAN_FILE,
  SECRET_FOLDER,
  SECRET_GROUP,
  SETTINGS_FILE,
} from "../../rules/problems/package-files.js";
import { type Group, SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { likelySolutions } from "../loose-solutions.js";
import { type WrittenPattern, withPattern, writtenPatternIn } from "../pattern.js";
import { acceptedSolutions, SOLUTION } from "../programs.js";
import { scaledToFull } from "../scores.js";
import { authorProgramsOf } from "./authors.js";
import { asFunctionProblem, callTests, scoredByCall } from "./calls.js";
import { casesOf, inJudgingOrder } from "./cases.js";
import { attachmentsOf, documentIn, editorialIn, titlesIn, withDialogues } from "./documents.js";
import { type FolderGroup, groupsOf, plannedGroups, WHOLE } from "./groups.js";
import { inclusionsOf } from "./include.js";
import { type IcpcJudging, judgingOf, refuseUnsupported } from "./judging.js";
import { hasLegacyScores, legacyGroups } from "./legacy-groups.js";
import { DOMJUDGE_FILE, domjudgeSettings, limitsOf } from "./limits.js";
import { type PackageSettings, startReading } from "./reading.js";
import { startersIn } from "./starters.js";
import { solutionsOf } from "./submissions.js";
import { placesOf, plannedTests, storedTests } from "./tests.js";
import { asUnitTestPackage } from "./unit-tests.js";
import { unusedParts } from "./unused.js";

const SAMPLES: Group = { name: SAMPLE_GROUP, score: 0, requires: [] };

export function findPackages(parent: string): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => join(parent, name))
    .filter((folder) => existsSync(join(folder, SETTINGS_FILE)));
}

/** Reads a plain package, or one in any version of the ICPC format. */
export async function loadPackage(
  whole: FileTree,
  languages: readonly LanguageInfo[],
): Promise<ProblemPackage> {
  if (
    !whole.get(SETTINGS_FILE) &&
    !whole.get(PATTERN_FILE) &&
    !whole.paths.some((path) => path === DOMJUDGE_FILE || path.startsWith(SECRET_FOLDER))
  )
    throw new Refusal("not_found", "package.notAPackage", { path: whole.name });
  const reading = await startReading(whole, languages);
  const { tree, settings, plan, skipped } = reading;
  refuseUnsupported(reading);
  const hasUnitTests = plan.kind === "unit-test";
  if (plan.unit_tests && !hasUnitTests)
    throw new Refusal("invalid", "unit.error.needsKind", { file: PLAN_FILE });

  const cases = casesOf(reading);
  const stems = cases.map(({ stem }) => stem);
  const usual = stems.find((stem) => !stem.startsWith("data/sample/"));
  if (!usual && plan.tests.length === 0 && tree.get("generators/generators.yaml"))
    throw new Refusal("invalid", "package.notGenerated");
  const judging = await judgingOf(reading, usual ?? SECRET_FOLDER);
  const domjudge = await domjudgeSettings(reading);
  const special = ["special_run", "special_compare"].find((key) => domjudge.has(key));
  if (special && !judging.terms.checker && !judging.terms.interactor)
    throw unsupported(DOMJUDGE_FILE, special);

  const written = await patternOf(reading);
  const stated = withPatternGroups(reading, await scoredGroups(reading, stems, judging), written);
  const scored = scoredByCall(reading, stated);
  const groups = [SAMPLES, ...scaledToFull(scored).map(({ folder, points, ...group }) => group)];
  const { planned, personal } = plannedTests(reading, scored, judging);
  const byStem = await storedTests(reading, cases, scored, judging);
  const stored = [...byStem.values()];
  const calls = await callTests(reading, scored);
  const tests = inJudgingOrder([...stored, ...calls, ...planned], groups);
  const placed = placesOf(byStem, tests);
  const total = scored.reduce((sum, { score }) => sum + score, 0);
  const filed = await solutionsOf(reading, total, placed);
  const loose = await looseSolutions(reading, filed);
  // Beside a pattern or calls, one that is called a solution is meant to be the solver. Otherwise it must prove itself.
  const meant =
    written || plan.kind === "function"
      ? loose.filter(({ program }) => loose.length === 1 || SOLUTION.test(program.main))
      : [];
  const judged = { ...judging.terms, included: inclusionsOf(reading), solutions: [...meant, ...filed] };

  const typed = tree.get(MODULE_FILE) && tree;
  const programs =
    typed || hasUnitTests ? undefined : await authorProgramsOf(reading, scored, placed, judged);
  if (!typed) {
    const unanswered = stored.find((test) => !test.answer);
    if (unanswered && !programs?.solver)
      throw new Refusal("invalid", "package.noAnswer", { file: unanswered.input.name });
    if (
      planned.length + personal.length > 0 &&
      !(programs?.solver && (written || Object.keys(programs.generators).length > 0))
    )
      throw new Refusal("invalid", "package.planWithoutModule");
  }

  const barsStandIn = plan.stand_in === false || (plan.solver === false && !plan.exported);
  const pkg: ProblemPackage = {
    ...(await descriptionOf(reading, domjudge.get("name"))),
    ...(await limitsOf(reading, domjudge)),
    ...judged,
    solutions: [...loose, ...filed],
    ...(barsStandIn && { noStandIn: true }),
    exported: plan.exported,
    rates: plan.rates,
    fileName: plan.file_io,
    requiredFiles: plan.required_files,
    ...storedRules({
      sourceRules: plan.source_rules,
      libraries: plan.libraries,
      ignorePrompts: plan.ignore_prompts,
    }),
    outputOnly: settings.type.includes("submit-answer") || undefined,
    languages: languagesOf(reading),
    groups,
    unlimitedGroup: plan.unlimited_group,
    tests,
    personal,
    typed,
    programs,
    skipped: [...skipped, ...unusedParts(reading, domjudge, stored)],
  };
  if (hasUnitTests) return asUnitTestPackage(reading, pkg);
  const called = asFunctionProblem(reading, pkg);
  const hasSecretCalls = calls.some(({ group }) => group !== SAMPLE_GROUP);
  return written
    ? withPattern(called, written, plan.make_tests ?? (hasSecretCalls ? false : undefined))
    : called;
}

async function patternOf({ tree, skipped }: PackageSettings): Promise<WrittenPattern | undefined> {
  const file = tree.get(PATTERN_FILE);
  if (!file || !tree.get(MODULE_FILE)) return file && writtenPatternIn(file);
  skipped.push(message("study.besideModule"));
  return undefined;
}

/** A package that states no groups has those of its pattern, and a test outside their folders is in the last. */
function withPatternGroups(
  { plan }: PackageSettings,
  stated: FolderGroup[],
  written?: WrittenPattern,
): FolderGroup[] {
  const isWhole = stated.length === 1 && stated[0]?.name === SECRET_GROUP && !plan.groups && !plan.exported;
  if (!isWhole || !written?.pattern.groups.length) return stated;
  return groupsOfPattern(written.pattern).map((group, index, { length }) => ({
    ...group,
    folder: index < length - 1 ? `${SECRET_FOLDER}${group.name}/` : SECRET_FOLDER,
  }));
}

/** A source beside problem.yaml, in a package whose submissions/ has no accepted one. */
async function looseSolutions(
  { tree, plan, settings, languages }: PackageSettings,
  filed: ProblemPackage["solutions"],
): Promise<ProblemPackage["solutions"]> {
  const hasOwn =
    plan.solver || plan.exported || tree.get(MODULE_FILE) || filed.some(({ folder }) => folder === ACCEPTED);
  if (hasOwn || settings.type.includes("submit-answer")) return [];
  const stated = JSON.stringify(plan);
  const beside = tree
    .entries()
    .filter(([path]) => /^(solutions?\/)?[^/]+$/.test(path) && !stated.includes(`"${path}"`));
  return acceptedSolutions(likelySolutions(beside), languages, []);
}

async function scoredGroups(
  reading: PackageSettings,
  stems: readonly string[],
  { terms, scored }: IcpcJudging,
): Promise<FolderGroup[]> {
  const stated = plannedGroups(reading);
  if (stated) return stated;
  if (!hasLegacyScores(reading)) return groupsOf(reading, stems, !!(terms.checker ?? terms.interactor));
  return reading.settings.type.includes("scoring") ? legacyGroups(reading, stems, scored) : [WHOLE];
}

function languagesOf({ settings, plan, languages, skipped }: PackageSettings): string[] | undefined {
  const named = plan.languages ?? settings.languages;
  if (!named || named.length === 0 || named.includes("all")) return undefined;
  const known = named.filter((id) => languages.some((language) => language.id === id));
  const names = named.filter((id) => !known.includes(id)).join(", ");
  if (known.length === 0) throw unsupported(SETTINGS_FILE, `languages: ${names}`);
  if (names) skipped.push(message("package.skipped.languages", { names }));
  return known;
}

type Description =
  | "slug"
  | "title"
  | "tags"
  | "source"
  | "difficulty"
  | "statement"
  | "editorial"
  | "attachments"
  | "starters"
  | "uuid"
  | "rights";

async function descriptionOf(
  reading: PackageSettings,
  domjudgeName?: string,
): Promise<Pick<ProblemPackage, Description>> {
  const { tree, settings, plan, dialect } = reading;
  if (dialect === "plain" && !settings.name && tree.get(SETTINGS_FILE))
    throw new Refusal("invalid", "package.noName");
  const usual = documentIn(tree, ["statement", "problem_statement", ""], "problem");
  const statement = usual.pages.length > 0 ? usual : documentIn(tree, [""], "statement");
  const rights = Object.entries(settings).filter(([key]) => RIGHTS_KEYS.includes(key));
  const url = settings.source.find((origin) => origin.url)?.url;
  if (url) rights.push(["source_url", url]);
  const marked = settings.name && dialect !== "legacy" ? undefined : await titlesIn(statement);
  return {
    slug: plan.slug ?? tree.name,
    title: settings.name ? { ...marked, ...settings.name } : (marked ?? { en: domjudgeName ?? tree.name }),
    tags: settings.keywords,
    source: settings.source.map(({ name }) => name).join(", ") || undefined,
    difficulty: plan.difficulty,
    statement: await withDialogues(statement, tree),
    editorial: editorialIn(tree, statement),
    attachments: attachmentsOf(tree),
    starters: startersIn(reading),
    uuid: settings.uuid,
    rights: rights.length > 0 ? Object.fromEntries(rights) : undefined,
  };
}
