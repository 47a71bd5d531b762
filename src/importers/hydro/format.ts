import { posix } from "node:path";
import { type FileTree, type TreeFile, textOf } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/package.js";
import { readSettings } from "../../packages/settings.js";
import type { Message } from "../../rules/message.js";
import { languageOfText, mebibytesOf, millisecondsOf, USUAL_SETTINGS } from "../defaults.js";
import { filesNamed, hasFolder } from "../folders.js";
import type { PackageFormat } from "../format.js";
import { likelySolutions } from "../loose-solutions.js";
import { acceptedSolutions, SOLUTION } from "../programs.js";
import { slugOf } from "../slugs.js";
import { arrange } from "../subtasks.js";
import { withCaseSettings } from "./cases.js";
import { CONFIG_FILE, type HydroTestData, hydroProblem, testDataIn } from "./config.js";
import { judgingOf } from "./judging.js";
import { attachmentsOf, editorialOf, STATEMENT_FILE, statementOf } from "./statements.js";
import { subtasksOf } from "./subtasks.js";

const ABOUT_FILE = "problem.yaml";
const CONFIG_KEY =
  /^[{\s]*"?(subtasks|cases|checker_type|type|time|memory|filename|langs|interactor|(time|memory)_limit_rate|(user|judge)_extra_files)"?\s*:/m;

/** Hydro submits those of `std/` when it imports a problem. */
function solutionFilesIn(
  tree: FileTree,
  { tree: folder }: HydroTestData,
  used: readonly TreeFile[],
): TreeFile[] {
  const unused = (from: FileTree): ReturnType<typeof filesNamed> =>
    filesNamed(from, /^[^.]/).filter(([, file]) => !used.includes(file));
  const submitted = unused(tree.below("std")).map(([, file]) => file);
  const likely = likelySolutions(unused(folder));
  return [
    ...submitted,
    ...likely.filter(({ name }) => submitted.length === 0 || SOLUTION.test(posix.basename(name))),
  ];
}

async function readHydro(tree: FileTree, languages: readonly LanguageInfo[]): Promise<ProblemPackage> {
  const skipped: Message[] = [];
  const about = await readSettings(tree, ABOUT_FILE, hydroProblem, skipped);
  const folder = hasFolder(tree, "testdata") || tree.get(ABOUT_FILE) ? tree.below("testdata") : tree;
  const data = await testDataIn(folder, languages, skipped);
  const { config, file } = data;

  const judging = await judgingOf(data);
  const programs = [judging.checker, judging.interactor, ...(judging.programs?.validators ?? [])];
  const used = [judging.included?.default, ...programs.map((user) => user?.program)].flatMap((user) =>
    Object.values(user?.files ?? {}),
  );
  const sources = judging.outputOnly ? [] : solutionFilesIn(tree, data, used);
  const others = [folder.get(file) ?? [], ...filesNamed(tree, STATEMENT_FILE).map(([, page]) => page)].flat();
  const listed = await subtasksOf(data, new Set([...used, ...sources, ...others]), !judging.interactor);
  const subtasks = await withCaseSettings(data, listed, judging);
  const mayBeSamples = judging.interactor || judging.outputOnly ? [] : subtasks.flatMap(({ tests }) => tests);
  const { statement, shown } = await statementOf(tree, about.content, mayBeSamples);
  const marked = subtasks.map((subtask) => ({
    ...subtask,
    tests: subtask.tests.map((test) => ({ ...test, ...(shown.has(test) && { shown: true }) })),
  }));
  const title = about.title ?? about.name ?? tree.name;
  const { time_limit: seconds, memory } = about.limits ?? {};
  return {
    ...USUAL_SETTINGS,
    ...judging,
    ...arrange([], marked, file),
    slug: await slugOf(`${about.pid ?? ""} ${title}`.trim()),
    title: { [languageOfText(title)]: title },
    tags: about.tag.filter(Boolean),
    difficulty: about.difficulty,
    ...(about.hidden === "true" && { hidden: true }),
    statement,
    editorial: await editorialOf(tree),
    attachments: attachmentsOf(statement),
    timeLimit: seconds
      ? millisecondsOf({ file: ABOUT_FILE, name: "limits.time_limit", value: seconds }, "s")
      : millisecondsOf({ file, name: "time", value: config.time ?? "1s" }, "ms"),
    memoryLimitMiB: memory
      ? mebibytesOf({ file: ABOUT_FILE, name: "limits.memory", value: memory }, "m")
      : mebibytesOf({ file, name: "memory", value: config.memory ?? "256m" }, "m"),
    solutions: await acceptedSolutions(sources, languages, skipped),
    skipped,
  };
}

async function isHydro(tree: FileTree): Promise<boolean> {
  const about = tree.get(ABOUT_FILE);
  if (hasFolder(tree, "data")) return false;
  if (hasFolder(tree, "testdata") && (about || filesNamed(tree, STATEMENT_FILE).length > 0)) return true;
  if (about) return about.size < 2 ** 20 && /^"?title"?\s*:/m.test(await textOf(about));
  // The test data alone, as Hydro offers it for download.
  const config = (filesNamed(tree, CONFIG_FILE)[0] ??
    filesNamed(tree.below("testdata"), CONFIG_FILE)[0])?.[1];
  return config !== undefined && config.size < 2 ** 20 && CONFIG_KEY.test(await textOf(config));
}

export const hydro: PackageFormat = async (tree, languages) => {
  return (await isHydro(tree)) ? [{ name: tree.name, read: () => readHydro(tree, languages) }] : [];
};
