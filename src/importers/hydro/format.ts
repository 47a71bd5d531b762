import { type FileTree, textOf } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/package.js";
import { readSettings } from "../../packages/settings.js";
import type { Message } from "../../rules/message.js";
import { languageOfText, mebibytesOf, millisecondsOf, USUAL_TERMS } from "../defaults.js";
import { filesNamed, hasFolder } from "../folders.js";
import type { Format, FoundProblem } from "../format.js";
import { slugOf } from "../slugs.js";
import { arrange } from "../subtasks.js";
import { hydroConfig, hydroProblem } from "./config.js";
import { judgingOf } from "./judging.js";
import { attachmentsOf, STATEMENT_FILE, statementOf } from "./statements.js";
import { subtasksOf } from "./subtasks.js";

const CONFIG_FILE = /^config\.ya?ml$/i;
const CONFIG_KEY = /^[{\s]*"?(subtasks|cases|checker_type|type|time|memory|filename|langs)"?\s*:/m;

async function readHydro(tree: FileTree, languages: readonly LanguageInfo[]): Promise<ProblemPackage> {
  const about = await readSettings(tree, "problem.yaml", hydroProblem);
  const folder = hasFolder(tree, "testdata") || tree.get("problem.yaml") ? tree.below("testdata") : tree;
  const [file = "config.yaml", configFile] = filesNamed(folder, CONFIG_FILE)[0] ?? [];
  const skipped: Message[] = [];
  const config = await readSettings(folder, file, hydroConfig, skipped);
  const data = { tree: folder, config, file, skipped };

  const judging = await judgingOf(data, languages);
  const programs = [judging.checker, judging.interactor, ...(judging.programs?.validators ?? [])];
  const used = [judging.included?.default, ...programs.map((user) => user?.program)].flatMap((user) =>
    Object.values(user?.files ?? {}),
  );
  const others = [configFile ?? [], ...filesNamed(tree, STATEMENT_FILE).map(([, page]) => page)].flat();
  const subtasks = await subtasksOf(data, new Set([...used, ...others]), !judging.interactor);
  const mayBeSamples = judging.interactor || judging.outputOnly ? [] : subtasks.flatMap(({ tests }) => tests);
  const { statement, shown } = await statementOf(tree, about.content, mayBeSamples);
  const marked = subtasks.map((subtask) => ({
    ...subtask,
    tests: subtask.tests.map((test) => ({
      ...test,
      ...(shown.has(test) && { shown: true }),
      ...(judging.outputOnly && { handout: true }),
    })),
  }));
  const title = about.title ?? tree.name;
  return {
    ...USUAL_TERMS,
    ...judging,
    ...arrange([], marked, file),
    slug: await slugOf(`${about.pid ?? ""} ${title}`.trim()),
    title: { [languageOfText(title)]: title },
    tags: about.tag.filter(Boolean),
    statement,
    attachments: attachmentsOf(statement),
    timeLimit: millisecondsOf({ file, name: "time", value: config.time ?? "1s" }, "ms"),
    memoryLimitMiB: mebibytesOf({ file, name: "memory", value: config.memory ?? "256m" }, "m"),
    skipped,
  };
}

async function isHydro(tree: FileTree): Promise<boolean> {
  const about = tree.get("problem.yaml");
  if (hasFolder(tree, "data")) return false;
  if (hasFolder(tree, "testdata") && (about || filesNamed(tree, STATEMENT_FILE).length > 0)) return true;
  if (about) return about.size < 2 ** 20 && /^"?title"?\s*:/m.test(await textOf(about));
  // The test data alone, as Hydro offers it for download.
  const config = (filesNamed(tree, CONFIG_FILE)[0] ??
    filesNamed(tree.below("testdata"), CONFIG_FILE)[0])?.[1];
  return config !== undefined && config.size < 2 ** 20 && CONFIG_KEY.test(await textOf(config));
}

export const hydro: Format = {
  async find(tree, languages): Promise<FoundProblem[]> {
    return (await isHydro(tree)) ? [{ name: tree.name, read: () => readHydro(tree, languages) }] : [];
  },
};
