import { type FileTree, fileHolding } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/package.js";
import { commonest } from "../../rules/lists.js";
import { type Message, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { languageOfText, USUAL_SETTINGS } from "../defaults.js";
import type { PackageFormat } from "../format.js";
import { pairsIn, requireAnswers } from "../pairs.js";
import { slugOf } from "../slugs.js";
import { arrange } from "../subtasks.js";
import { isSample, subtasksByFolder, testOf } from "./groups.js";
import { DATA_FOLDER, problemFolders } from "./layout.js";
import { LooseFiles } from "./loose-files.js";
import { subtasksByConfig } from "./luogu.js";
import { programsAmong } from "./programs.js";
import { statementAmong } from "./statement.js";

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
  const programs = await programsAmong(files, languages);
  const { statement, title = name } = await statementAmong(files, name);
  const found = await pairsIn(files.takeEntries(/./), skipped);
  const pairs = programs.interactor
    ? found.map((pair) => ({ ...pair, answer: pair.answer ?? fileHolding(pair.name, "") }))
    : found;
  const solver =
    pairs.some(({ answer }) => !answer) && !programs.included ? programs.solutions[0]?.program : undefined;
  if (!solver) requireAnswers(pairs);

  const samples = new Set(config || pairs.every(isSample) ? [] : pairs.filter(isSample));
  const scored = pairs.filter((pair) => !samples.has(pair));
  const subtasks = config
    ? await subtasksByConfig(tree, config, scored, skipped)
    : subtasksByFolder(scored, skipped);
  const { groups, tests } = arrange([...samples].map(testOf), subtasks, config ?? name);
  const { timeLimit: usualTime, memoryLimitMiB: usualMemory } = USUAL_SETTINGS;
  if (tests.some((test) => !test.timeLimitMs || !test.memoryLimitMiB))
    skipped.push(message("importer.plain.usualLimits", { seconds: usualTime / 1000, memory: usualMemory }));
  const timeLimit = commonest(tests.map(({ timeLimitMs = usualTime }) => timeLimitMs)) ?? usualTime;
  const memoryLimitMiB =
    commonest(tests.map(({ memoryLimitMiB = usualMemory }) => memoryLimitMiB)) ?? usualMemory;
  return {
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
}

/** Pairs of inputs and answers, with or without Luogu's additions. */
export const plain: PackageFormat = async (tree, languages) => {
  return problemFolders(tree).map(({ name, tree }) => ({
    name,
    read: () => readPlain(name, tree, languages),
  }));
};
