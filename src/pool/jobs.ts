// The work that runs in the pool's threads. Imports that few jobs need are lazy, so a thread starts quickly.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { Blobs, digestOf } from "../blobs/blobs.js";
import type { Proposals } from "../judge/panel.js";
import type { ModuleDescription, ProblemModule } from "../kit/define.js";
import type { SimilarityRanking } from "../rules/courses/similarity.js";
import type { Difference } from "../rules/judging/verdict.js";
import type { Message } from "../rules/message.js";
import type { InputPattern, JuryProgram } from "../rules/problems/jury.js";
import type { Comparison, Digest, ModuleInfo, Recipe, TestFiles } from "../rules/problems/problem.js";
import type { Signature } from "../rules/problems/signature.js";
import type { Breach } from "../rules/problems/source-rules.js";
import { isRefusal, Refusal, type RefusalCode } from "../rules/refusal.js";
import type { Fingerprints } from "../similarity/fingerprints.js";
import type { Specimen } from "../similarity/weigh.js";
import type { ConvertedPage } from "../statements/convert.js";
import type { PageText } from "../statements/page.js";
import type { Inspection } from "../syntax/breaches.js";
import type { BundledFile } from "./bundle.js";
import type { PatternWork } from "./pattern-work.js";
import { unfitRecipe } from "./recipes.js";

export type CompiledModule = ModuleDescription & ModuleInfo;

export interface StoredFile {
  readonly digest: Digest;
  readonly bytes: number;
}

export interface LearningTest {
  readonly input: Digest;
  readonly sample: boolean;
  readonly group: string;
}

export interface ConfinedScripts {
  readonly module: Digest;
  readonly harness: Digest;
}

/** Node never unloads a module, but finding one by so long a URL takes longer than most jobs. */
const imported = new Map<Digest, ProblemModule>();

export class Jobs {
  constructor(private readonly blobs: Blobs) {}

  async compile(folder: string): Promise<{ module: CompiledModule; sources: BundledFile[] }> {
    const { bundleModule } = await import("./bundle.js");
    const { script, sources } = await bundleModule(folder);
    const digest = await this.blobs.put(script);
    const module = await this.#import(digest);
    if (typeof module?.describe !== "function") throw new Refusal("invalid", "package.notAModule");
    return { module: { ...module.describe(), digest }, sources };
  }

  /** Runs nothing of the package. */
  async bundleForSandbox(files: ReadonlyMap<string, string>): Promise<ConfinedScripts> {
    const { bundleForSandbox } = await import("./bundle.js");
    const { module, harness } = await bundleForSandbox(files);
    return { module: await this.blobs.put(module), harness: await this.blobs.put(harness) };
  }

  async generate(digest: Digest, recipe: Recipe, group?: string): Promise<TestFiles> {
    const module = await this.#import(digest);
    return this.#storeTest(generated(module, recipe, group));
  }

  /** What `generate` would give, made afresh and not stored. */
  async rehearse(digest: Digest, recipe: Recipe, group?: string): Promise<TestFiles> {
    const { input, answer } = generated(await this.#import(digest), recipe, group);
    return { input: digestOf(input), answer: digestOf(answer), inputBytes: input.length };
  }

  /** Where the solver departs from the slow solver on a generated input. */
  async crossCheck(digest: Digest, recipe: Recipe, comparison: Comparison): Promise<Difference | undefined> {
    const { compare } = await import("../rules/judging/compare/compare.js");
    const module = await this.#import(digest);
    const { input, answer } = generated(module, recipe);
    return compare(Buffer.from(module.solveSlowly(input)), Buffer.from(answer), comparison);
  }

  async validate(digest: Digest, input: Digest, group?: string): Promise<void> {
    const module = await this.#import(digest);
    module.tidy(await readTestData(this.blobs.path(input)), group);
  }

  async validateByCtd({ files, main }: JuryProgram, input: Uint8Array): Promise<void> {
    const { readCtd } = await import("../patterns/ctd/read.js");
    const { validateByCtd } = await import("../patterns/ctd/validate.js");
    validateByCtd(readCtd(await this.blobs.read(files[main] as Digest), main), input, main);
  }

  async admit(digest: Digest, offered: Digest, group?: string): Promise<TestFiles> {
    const module = await this.#import(digest);
    const input = Buffer.from(module.tidy(await readTestData(this.blobs.path(offered)), group));
    return this.#storeTest({ input, answer: module.solve(input) });
  }

  /** `output` is a file's path, or the bytes themselves. */
  async compare(
    answer: Digest,
    output: string | Uint8Array,
    comparison: Comparison,
  ): Promise<Difference | undefined> {
    const { compare } = await import("../rules/judging/compare/compare.js");
    const actual = typeof output === "string" ? readFileSync(output) : output;
    return compare(readFileSync(this.blobs.path(answer)), actual, comparison);
  }

  async ask(digest: Digest, method: keyof ProblemModule, args: readonly unknown[]): Promise<unknown> {
    const module = await this.#import(digest);
    return Reflect.apply(module[method], module, args);
  }

  /** The text of the pattern that the inputs follow, if one fits. */
  async learnPattern(tests: readonly LearningTest[], statement: string): Promise<string | undefined> {
    const [{ learnPattern }, { printPattern }] = await Promise.all([
      import("../patterns/learn/learn.js"),
      import("../patterns/text/print.js"),
    ]);
    // Groups may share an input.
    const files = new Map<Digest, Buffer>();
    const read = tests.map(({ input, ...test }) => {
      const bytes = files.get(input) ?? readFileSync(this.blobs.path(input));
      files.set(input, bytes);
      return { ...test, bytes };
    });
    const pattern = learnPattern(read, { statement });
    return pattern && printPattern(pattern);
  }

  async learnCallPattern(
    tests: readonly LearningTest[],
    statement: string,
    functions: readonly Signature[],
  ): Promise<string | undefined> {
    const [{ learnCallPattern }, { readCall }] = await Promise.all([
      import("../patterns/calls/learn.js"),
      import("../calls/read.js"),
    ]);
    const calls = [...new Map(tests.map(({ input, sample }) => [input, sample]))].map(([input, sample]) => ({
      call: readCall(readFileSync(this.blobs.path(input), "utf8")),
      sample,
    }));
    return learnCallPattern(calls, functions, statement);
  }

  /** The text of the first script's pattern that fits the inputs, with what `learned` adds to it. */
  async patternOfCtd(
    scripts: readonly JuryProgram[],
    inputs: readonly Digest[],
    learned: string | undefined,
    isOnlyValidator: boolean,
  ): Promise<string | undefined> {
    const { textOfScripts } = await import("../patterns/ctd/pattern/combine.js");
    const read = (digests: readonly Digest[]): Promise<Buffer[]> =>
      Promise.all(digests.map((digest) => this.blobs.read(digest)));
    const sources = await read(scripts.map(({ files, main }) => files[main] as Digest));
    return textOfScripts(sources, await read(inputs), learned, isOnlyValidator);
  }

  async askPattern(
    pattern: InputPattern,
    method: keyof PatternWork,
    args: readonly unknown[],
  ): Promise<unknown> {
    const work = await (await import("./pattern-work.js")).openPattern(pattern, this.blobs);
    return Reflect.apply(work[method], work, args);
  }

  async smallerTexts(text: string, from: number, count: number): Promise<Proposals> {
    const { smallerTextsFrom } = await import("../patterns/shrink/texts.js");
    return { ...smallerTextsFrom(text, from, count), blind: true };
  }

  async convertPage(page: PageText): Promise<ConvertedPage> {
    return (await import("../statements/convert.js")).convertPage(page);
  }

  async fingerprint(sources: readonly string[], names: readonly string[]): Promise<Fingerprints[]> {
    const { fingerprint } = await import("../similarity/fingerprints.js");
    return Promise.all(sources.map((source) => fingerprint(source, names)));
  }

  async breachesIn(inspection: Inspection): Promise<Breach[]> {
    return (await import("../syntax/breaches.js")).breachesIn(inspection);
  }

  async rankSimilar(
    specimens: readonly Specimen[],
    given: readonly Fingerprints[],
  ): Promise<SimilarityRanking> {
    return (await import("../similarity/rank.js")).rank(specimens, given);
  }

  async #storeTest(test: SolvedInput): Promise<TestFiles> {
    const [input, answer] = await Promise.all([this.blobs.put(test.input), this.blobs.put(test.answer)]);
    return { input, answer, inputBytes: test.input.length };
  }

  async #import(digest: Digest): Promise<ProblemModule> {
    const known = imported.get(digest);
    if (known) return known;
    const script = await this.blobs.read(digest);
    const module = (await import(`data:text/javascript;base64,${script.toString("base64")}`)).default;
    imported.set(digest, module);
    return module;
  }
}

interface SolvedInput {
  readonly input: Buffer;
  readonly answer: string;
}

function generated(module: ProblemModule, recipe: Recipe, group?: string): SolvedInput {
  const input = Buffer.from(module.generate(recipe));
  try {
    // Solving validates against the whole problem's limits; only a tighter group needs its own pass.
    const restricted = module
      .describe()
      .groups.some(({ name, unrestricted }) => name === group && !unrestricted);
    if (restricted) module.tidy(input, group);
    return { input, answer: module.solve(input) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw unfitRecipe(recipe, group, error.reason);
  }
}

async function readTestData(path: string): Promise<Buffer> {
  const { asTestData } = await import("../files/text.js");
  return asTestData(await readFile(path));
}

export interface PoolOrder {
  readonly blobs: Pick<Blobs, "folder" | "behind">;
  readonly job: keyof Jobs;
  readonly args: readonly unknown[];
}

/** Errors lose their class between threads, so they cross as data. */
export type Reply =
  | { readonly value: unknown }
  | { readonly code: RefusalCode; readonly reason: Message }
  | { readonly thrown: string };

export async function carryOut({ blobs, job, args }: PoolOrder): Promise<Reply> {
  const jobs = new Jobs(new Blobs(blobs.folder, blobs.behind));
  try {
    return { value: await Reflect.apply(jobs[job], jobs, args) };
  } catch (error) {
    if (isRefusal(error)) return { code: error.code, reason: error.reason };
    // The URL of a module is its whole text.
    return { thrown: String(error).replace(/data:text\/javascript;base64,[\w+/=]+/g, "problem.ts") };
  }
}
