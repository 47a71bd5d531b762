import { readFile } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import type { Comparer } from "../judge/tools.js";
import { allowedMs, languageOfFile, type Runner } from "../languages/runner.js";
import type { Compiler, LanguageInfo } from "../languages/types.js";
import { type Message, message } from "../rules/message.js";
import type { ProblemSpec } from "../rules/problem.js";
import { programResult } from "../rules/programs.js";
import type { Result } from "../rules/verdict.js";
import { judgeSource, obstacleTo } from "./judge-source.js";
import type { ProblemPackage } from "./load.js";
import { PROMISES, surpriseIn } from "./promises.js";

const SOLUTIONS_FOLDER = "submissions";

export interface Solution {
  /** Its path under submissions/. */
  readonly name: string;
  readonly folder: string;
  readonly path: string;
  readonly language: LanguageInfo;
}

export interface JudgedSolution extends Solution {
  readonly result: Result;
  readonly allowedMs: number;
  readonly surprise?: Message;
}

export interface SolutionOptions {
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

/** A package's example solutions, folder by folder, and why anything else in submissions/ is left out. */
export function findSolutions(
  pkg: ProblemPackage,
  languages: readonly LanguageInfo[],
): { solutions: Solution[]; skipped: Message[] } {
  const solutions: Solution[] = [];
  const skipped = new Map<string, string>();
  for (const file of pkg.files) {
    const [top, folder = "", entry, ...inside] = file.split("/");
    if (top !== SOLUTIONS_FOLDER) continue;
    const name = entry === undefined ? folder : `${folder}/${entry}`;
    const language = languageOfFile(languages, file);
    const siblings = (): string[] => pkg.files.filter((other) => other.startsWith(`${top}/${name}/`));
    if (name === "submissions.yaml") skipped.set(name, "package.solutions.settingsUnread");
    else if (entry === undefined || !PROMISES.has(folder)) skipped.set(name, "package.solutions.noPromise");
    else if (inside.length > 0 && siblings().length > 1) skipped.set(name, "package.solutions.severalFiles");
    else if (!language) skipped.set(name, "package.solutions.unknownLanguage");
    else solutions.push({ name, folder, language, path: join(pkg.folder, file) });
  }
  const folders = [...PROMISES.keys()];
  return {
    solutions: solutions.sort((one, other) => folders.indexOf(one.folder) - folders.indexOf(other.folder)),
    skipped: [...skipped].map(([name, key]) => message(key, { name, folders: folders.join(", ") })),
  };
}

/** Judges the solutions that this machine can run, and says what stands in the way of the rest. */
export async function judgeSolutions(
  solutions: readonly Solution[],
  spec: ProblemSpec,
  { comparer, runner }: { readonly comparer: Comparer; readonly runner: Runner },
  { onProgress, signal }: SolutionOptions = {},
): Promise<{ judged: JudgedSolution[]; obstacles: Message[] }> {
  await runner.prepare([...new Set(solutions.map(({ language }) => language.id))]);
  const obstacles = new Map<string, { reason: Message; count: number }>();
  const runnable = solutions.filter(({ language }) => {
    const reason = obstacleTo(language.id, runner.status);
    const key = JSON.stringify(reason);
    if (reason) obstacles.set(key, { reason, count: (obstacles.get(key)?.count ?? 0) + 1 });
    return !reason;
  });

  // Each group is tried even when one that it needs has failed, to show what it catches by itself.
  const everyGroup = { ...spec, groups: spec.groups.map((group) => ({ ...group, requires: [] })) };
  // Sharing the cores between solutions wastes none on tests that an earlier failure makes needless.
  const slots = Math.ceil(runner.slots / runnable.length);
  const compiler: Compiler = { slots, compile: runner.compile.bind(runner) };
  let done = 0;

  async function judgeOne(solution: Solution): Promise<JudgedSolution> {
    signal?.throwIfAborted();
    const { language, folder, path } = solution;
    const program = { language: language.id, source: await readFile(path) };
    const result = programResult(
      spec,
      await judgeSource(everyGroup, program, { comparer, compiler }, { signal }),
    );
    onProgress?.(++done, runnable.length);
    const surprise = surpriseIn(folder, result);
    return { ...solution, result, surprise, allowedMs: allowedMs(language, spec.timeLimitMs) };
  }

  const limit = pLimit(runner.slots);
  const judging = runnable.map((solution) => limit(judgeOne, solution));
  // The tests may be deleted only once every run has ended.
  await Promise.allSettled(judging);
  return {
    judged: await Promise.all(judging),
    obstacles: [...obstacles.values()].map((values) => message("package.solutions.notJudged", values)),
  };
}
