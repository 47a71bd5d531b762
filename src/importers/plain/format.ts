import { type FileTree, fileHolding } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/package.js";
import { groupsOfPattern } from "../../packages/pattern-plan.js";
import { commonest } from "../../rules/lists.js";
import { type Message, message } from "../../rules/message.js";
import { PATTERN_FILE } from "../../rules/problems/package-files.js";
import { SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { languageOfText, USUAL_SETTINGS } from "../defaults.js";
import type { PackageFormat } from "../format.js";
import { pairsIn, requireAnswers } from "../pairs.js";
import { type WrittenPattern, withPattern, writtenPatternIn } from "../pattern.js";
import { SOLUTION } from "../programs.js";
import { slugOf } from "../slugs.js";
import { arrange } from "../subtasks.js";
import { isSample, subtasksByFolder, testOf } from "./groups.js";
import { DATA_FOLDER, problemFolders } from "./layout.js";
import { LooseFiles } from "./loose-files.js";
import { subtasksByConfig } from "./luogu.js";
import { programsAmong } from "./programs.js";
import { statementAmong } from "./statement.js";

type Arranged = Pick<ProblemPackage, "groups" | "tests">;

/** Tests that are in no folders go to the last of the pattern's groups, which has no further limit. */
function withPatternGroups({ groups, tests }: Arranged, { pattern }: WrittenPattern): Arranged {
  if (pattern.groups.length === 0 || groups.length > 2) return { groups, tests };
  const scored = groupsOfPattern(pattern);
  const last = scored.at(-1)?.name ?? "";
  return {
    groups: [...groups.slice(0, 1), ...scored],
    tests: tests.map((test) => (test.group === SAMPLE_GROUP ? test : { ...test, group: last })),
  };
}

async function readPlain(
  name: string,
  tree: FileTree,
  languages: readonly LanguageInfo[],
): Promise<ProblemPackage> {
  const skipped: Message[] = [];
  const files = new LooseFiles(tree, skipped);
  const [config, rival] = files.takeEntries(/^config\.ya?ml$/i).map(([path]) => path);
  if (rival)
    throw new Refusal("invalid", "importer.plain.twoConfigs", { first: config ?? "", second: rival });
  const patternFile = tree.get(PATTERN_FILE);
  const written = patternFile && (await writtenPatternIn(patternFile));
  if (patternFile) files.claim([patternFile]);
  const programs = await programsAmong(files, languages);
  const { statement, title = name } = await statementAmong(files, name);
  const found = await pairsIn(files.takeEntries(/./), skipped);
  const pairs = programs.interactor
    ? found.map((pair) => ({ ...pair, answer: pair.answer ?? fileHolding(pair.name, "") }))
    : found;
  // A source that is only guessed to be a solution writes no answers, unless a pattern shows that it is meant to.
  const first = programs.included ? undefined : programs.solutions[0]?.program;
  const isNeeded = pairs.some(({ answer }) => !answer) && first && SOLUTION.test(first.main);
  const solver = isNeeded || (written && !programs.interactor) ? first : undefined;
  if (!solver) requireAnswers(pairs);

  const samples = new Set(config || (pairs.every(isSample) && !written) ? [] : pairs.filter(isSample));
  const scored = pairs.filter((pair) => !samples.has(pair));
  const subtasks = config
    ? await subtasksByConfig(tree, config, scored, skipped)
    : subtasksByFolder(scored, skipped);
  const arranged = arrange([...samples].map(testOf), subtasks, config ?? name);
  const { groups, tests } = written && !config ? withPatternGroups(arranged, written) : arranged;
  const { timeLimit: usualTime, memoryLimitMiB: usualMemory } = USUAL_SETTINGS;
  if (tests.length === 0 || tests.some((test) => !test.timeLimitMs || !test.memoryLimitMiB))
    skipped.push(message("importer.plain.usualLimits", { seconds: usualTime / 1000, memory: usualMemory }));
  const timeLimit = commonest(tests.map(({ timeLimitMs = usualTime }) => timeLimitMs)) ?? usualTime;
  const memoryLimitMiB =
    commonest(tests.map(({ memoryLimitMiB = usualMemory }) => memoryLimitMiB)) ?? usualMemory;
  const pkg: ProblemPackage = {
    ...USUAL_SETTINGS,
    ...programs,
    ...(solver && {
      programs: { solver, solverFileName: programs.fileName, validators: [], generators: {} },
    }),
    slug: await slugOf(DATA_FOLDER.test(name) ? title : name),
    title: { [languageOfText(title)]: title },
    statement,
    timeLimit,
    memoryLimitMiB,
    groups,
    tests: tests.map(({ timeLimitMs: time = usualTime, memoryLimitMiB: memory = usualMemory, ...test }) => ({
      ...test,
      ...(time !== timeLimit && { timeLimitMs: time }),
      ...(memory !== memoryLimitMiB && { memoryLimitMiB: memory }),
    })),
    skipped,
  };
  return written ? withPattern(pkg, written) : pkg;
}

/** Pairs of inputs and answers, with or without Luogu's additions. */
export const plain: PackageFormat = async (tree, languages) => {
  return problemFolders(tree).map(({ name, tree }) => ({
    name,
    read: () => readPlain(name, tree, languages),
  }));
};
