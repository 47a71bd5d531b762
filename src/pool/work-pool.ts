import { statSync } from "node:fs";
import { readdir, readFile, realpath } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { Blobs, digestOf } from "../blobs/blobs.js";
import { withTemporaryFolder } from "../files/temporary.js";
import type { FileTree } from "../files/tree.js";
import { Jury, jurorsOf } from "../judge/jury.js";
import type { Panel } from "../judge/panel.js";
import type { ProblemModule } from "../kit/define.js";
import type { Runner } from "../languages/runner.js";
import type { Source } from "../languages/types.js";
import { isCtd } from "../patterns/ctd/program.js";
import { dependencyFile, shipped } from "../resources/paths.js";
import type { SimilarityRanking } from "../rules/courses/similarity.js";
import type { Difference } from "../rules/judging/verdict.js";
import { type Message, message } from "../rules/message.js";
import type { AuthorPrograms, JuryProgram } from "../rules/problems/jury.js";
import type {
  Comparison,
  Digest,
  ModuleInfo,
  ProblemSpec,
  Recipe,
  TestFiles,
} from "../rules/problems/problem.js";
import { breachMessage } from "../rules/problems/source-rules.js";
import type { Turn } from "../sandbox/types.js";
import type { Fingerprints } from "../similarity/fingerprints.js";
import type { Specimen } from "../similarity/weigh.js";
import type { ConvertedPage } from "../statements/convert.js";
import type { PageText } from "../statements/page.js";
import { ConfinedJobs } from "./confined/jobs.js";
import { scriptsIn } from "./confined/scripts-in.js";
import { inspectionOf, type NamedLanguage } from "./inspection.js";
import { type CompiledModule, Jobs, type LearningTest, type StoredFile } from "./jobs.js";
import { Memo } from "./memo.js";
import { checkRecipe, generationKey, subjectOf } from "./recipes.js";
import { type PoolOptions, ThreadPool } from "./threads.js";

export interface WorkPoolOptions {
  readonly blobs: Blobs;
  readonly cacheFolder: string;
  /** Asked for only when a problem's own code has to run in the sandbox. */
  readonly runner: () => Promise<Runner>;
  /** Another pool's, so that nothing is compiled twice. */
  readonly jury?: Jury;
  /** Converts pages on its threads, as loading the parsers in a new one takes most of a second. */
  readonly converter?: WorkPool;
  readonly workers?: number;
  /** How long one job may run; waiting for a thread does not count. */
  readonly timeoutMs?: number;
  /** The JavaScript heap of each thread. */
  readonly heapMiB?: number;
}

const MOST_WORKERS = 8;
/** One for a backlog, and one for a problem that someone waits for. */
const LEARNERS = 2;
/** A thread gives back the memory that one problem took only by ending. */
const LEARNER_IDLE_MS = 20;
/** Up to this size, the work takes less time than handing it to a thread. */
const INLINE_BYTES = 128 * 1024;
const MODULE = message("package.job.module");
const SOLVER = message("package.job.solver");

/**
 * Runs problems' code: trusted modules in a pool of threads, with other work too heavy for the event loop,
 * and the rest in the sandbox. A Refusal is `invalid` when the request or input is at fault, and
 * `unavailable` when the code hangs or crashes.
 */
export class WorkPool {
  readonly blobs: Blobs;
  readonly workers: number;
  readonly runner: () => Promise<Runner>;
  readonly jury: Jury;
  readonly memo: Memo;
  readonly #threads: ThreadPool;
  readonly #converting: ThreadPool;
  /** Apart from the rest, so that no verdict waits for a thread that is learning. */
  #learning?: ThreadPool;
  readonly #learningTerms: PoolOptions;
  readonly #inline: Jobs;
  readonly #confined: ConfinedJobs;

  constructor({
    blobs,
    cacheFolder,
    runner,
    jury = new Jury(blobs, runner),
    converter,
    workers = Math.min(availableParallelism(), MOST_WORKERS),
    timeoutMs = 30_000,
    heapMiB = 1024,
  }: WorkPoolOptions) {
    this.blobs = blobs;
    this.workers = workers;
    this.runner = runner;
    this.jury = jury;
    this.#threads = new ThreadPool({ blobs, workers, timeoutMs, heapMiB });
    this.#learningTerms = {
      blobs,
      workers: LEARNERS,
      timeoutMs: 4 * timeoutMs,
      heapMiB,
      idleMs: LEARNER_IDLE_MS,
    };
    this.#converting = (converter ?? this).#threads;
    this.#inline = new Jobs(blobs);
    this.#confined = new ConfinedJobs(blobs, jury, this.#threads);
    this.memo = new Memo(cacheFolder);
  }

  /** Bundles a package's module into a blob, unless no file that went into it has changed. */
  async compile(packageFolder: string): Promise<CompiledModule> {
    const folder = await realpath(packageFolder);
    const hash = async (path: string): Promise<Digest> => digestOf(await readFile(resolve(folder, path)));
    const own = (await readdir(folder)).filter((name) => /^[^.].*\.ts$/.test(name)).sort();
    const tools = [dependencyFile("esbuild/package.json"), shipped("dist", "src", "pool", "bundle.js")];

    const { module } = await this.memo.get(
      ["compile", shipped(), own, await Promise.all([...own, ...tools].map(hash))],
      async (kept: Awaited<ReturnType<Jobs["compile"]>>) => {
        const unchanged = await Promise.all(
          kept.sources.map(async ({ path, digest }) => (await hash(path)) === digest),
        );
        return unchanged.every(Boolean) && this.blobs.has(kept.module.digest);
      },
      () => this.#threads.run(MODULE, "compile", folder),
    );
    return module;
  }

  /** Bundles a package's module to run in the sandbox. Nothing outside the tree is read. */
  async compileConfined(tree: FileTree): Promise<CompiledModule> {
    const scripts = await this.#threads.run(MODULE, "bundleForSandbox", await scriptsIn(tree));
    return this.#confined.describeScripts(scripts);
  }

  /** Refuses programs of which one does not compile. */
  moduleOfPrograms(programs: AuthorPrograms): Promise<ModuleInfo> {
    return this.#confined.describePrograms(programs);
  }

  panelOf(module: ModuleInfo, turn?: Turn): Panel {
    return this.#confined.panelOf(module, turn);
  }

  /** Compiles in the background what a search will run, so that no student waits for it. It never fails. */
  async prepareForSearch({ module }: Pick<ProblemSpec, "module">): Promise<void> {
    const programs = module?.programs;
    if (!programs?.solver) return;
    const validators = programs.validators.map(({ program }) => program).filter((program) => !isCtd(program));
    const all = [programs.solver, ...validators, ...jurorsOf(programs)];
    await Promise.allSettled(all.map((program) => this.jury.compiles(program, { background: true })));
  }

  /** Stores what a program prints, as test data. */
  printedBy(program: JuryProgram, args: readonly string[], stdin?: Digest): Promise<StoredFile> {
    return this.memo.get<StoredFile>(
      ["print", program, args, ...(stdin ? [stdin] : [])],
      ({ digest }) => this.blobs.has(digest),
      () => this.#confined.printedBy(program, args, stdin),
    );
  }

  /** A generated input, checked against the group's limits if one is named, with its answer. */
  async generate(module: ModuleInfo, recipe: Recipe, group?: string): Promise<TestFiles> {
    checkRecipe(module, recipe);
    return this.memo.get<TestFiles>(
      generationKey(module, recipe, group),
      ({ input, answer }) => this.blobs.has(input) && this.blobs.has(answer),
      () => this.#run(module, subjectOf(recipe), "generate", recipe, group),
    );
  }

  /** The digests that `generate` would give, made afresh. Nothing is stored. */
  async rehearse(module: ModuleInfo, recipe: Recipe, group?: string): Promise<TestFiles> {
    checkRecipe(module, recipe);
    return this.#run(module, subjectOf(recipe), "rehearse", recipe, group);
  }

  /** Where the solver departs from the slow solver on a generated input. */
  async crossCheck(
    module: ModuleInfo,
    recipe: Recipe,
    comparison: Comparison,
  ): Promise<Difference | undefined> {
    checkRecipe(module, recipe);
    return this.#run(module, subjectOf(recipe), "crossCheck", recipe, comparison);
  }

  /** Calls a module's method. Its arguments and result are copied, and nothing is stored. */
  ask<Method extends keyof ProblemModule>(
    module: ModuleInfo,
    method: Method,
    ...args: Parameters<ProblemModule[Method]>
  ): Promise<ReturnType<ProblemModule[Method]>> {
    return this.#run(module, MODULE, "ask", method, args) as Promise<ReturnType<ProblemModule[Method]>>;
  }

  /** Throws the validator's Refusal if the input is illegal. */
  validate(module: ModuleInfo, input: Digest, group?: string): Promise<void> {
    return this.#run(module, message("package.job.validator"), "validate", input, group);
  }

  /** Validates an input, lays it out cleanly and solves it. */
  admit(module: ModuleInfo, input: Digest, group?: string): Promise<TestFiles> {
    return this.#run(module, SOLVER, "admit", input, group);
  }

  /** The answer to a stored test. A program reads it byte for byte, since some problems keep theirs untidy. */
  async solve(module: ModuleInfo, input: Digest): Promise<Digest> {
    return module.programs ? this.#confined.solve(module, input) : (await this.admit(module, input)).answer;
  }

  compare(answer: Digest, output: Digest, comparison: Comparison): Promise<Difference | undefined> {
    return this.compareOutput(answer, this.blobs.path(output), comparison);
  }

  /** `output` is a file's path, or the bytes themselves. */
  async compareOutput(
    answer: Digest,
    output: string | Uint8Array,
    comparison: Comparison,
  ): Promise<Difference | undefined> {
    const outputBytes = typeof output === "string" ? statSync(output).size : output.length;
    return Math.max(statSync(this.blobs.path(answer)).size, outputBytes) <= INLINE_BYTES
      ? this.#inline.compare(answer, output, comparison)
      : this.#threads.run(message("package.job.comparison"), "compare", answer, output, comparison);
  }

  /** The text of the pattern that the inputs follow, if one fits. With `functions`, they are calls. */
  learnPattern(
    tests: readonly LearningTest[],
    statement: string,
    functions?: ProblemSpec["functions"],
  ): Promise<string | undefined> {
    this.#learning ??= new ThreadPool(this.#learningTerms);
    const subject = message("study.learning");
    return functions
      ? this.#learning.run(subject, "learnCallPattern", tests, statement, functions)
      : this.#learning.run(subject, "learnPattern", tests, statement);
  }

  patternOfCtd(...args: Parameters<Jobs["patternOfCtd"]>): Promise<string | undefined> {
    this.#learning ??= new ThreadPool(this.#learningTerms);
    return this.#learning.run(message("study.learning"), "patternOfCtd", ...args);
  }

  /** A page of a statement as Markdown. A short one that is Markdown already needs no thread. */
  convertPage(page: PageText): Promise<ConvertedPage> {
    const length = page.sections.reduce((sum, { text }) => sum + text.length, 0);
    return page.format === "markdown" && length <= INLINE_BYTES / 4
      ? this.#inline.convertPage(page)
      : this.#converting.run(message("statement.conversion"), "convertPage", page);
  }

  /** `names` are the id and extensions of the sources' language. */
  fingerprint(sources: readonly string[], names: readonly string[]): Promise<Fingerprints[]> {
    return this.#threads.run(message("similar.job"), "fingerprint", sources, names);
  }

  /** How a source breaks a problem's rules, if it does. `known` may hold languages that this machine lacks. */
  async breachesOf(
    spec: ProblemSpec,
    id: string,
    source: Source,
    known?: readonly NamedLanguage[],
  ): Promise<Message | undefined> {
    if (!spec.sourceRules) return undefined;
    const languages = known ?? (await this.runner()).status.languages;
    const language = languages.find((one) => one.id === id) ?? { id, name: id, extensions: [] };
    const inspection = inspectionOf(spec, language, source);
    if (!inspection) return message("sourceRule.unreadable", { language: language.name });
    return breachMessage(await this.#threads.run(message("sourceRule.job"), "breachesIn", inspection));
  }

  rankSimilar(specimens: readonly Specimen[], given: readonly Fingerprints[]): Promise<SimilarityRanking> {
    return this.#threads.run(message("similar.job"), "rankSimilar", specimens, given);
  }

  /** Lends a pool that sees this one's files. Whatever it stores is deleted afterwards. */
  withScratch<Value>(work: (scratch: WorkPool) => Promise<Value>): Promise<Value> {
    return withTemporaryFolder((folder) => {
      const blobs = new Blobs(folder, [this.blobs.folder, ...this.blobs.behind]);
      const { runner, jury } = this;
      const scratch = new WorkPool({ blobs, cacheFolder: folder, runner, jury, workers: 1 });
      return work(scratch).finally(() => scratch.close());
    });
  }

  /** Ends the threads; jobs still under way are refused. */
  async close(): Promise<void> {
    await Promise.all([this.#threads.close(), this.#learning?.close()]);
    await this.memo.settled();
  }

  /** The one place that decides where a module's code runs. */
  #run<Name extends keyof Jobs & keyof ConfinedJobs>(
    module: ModuleInfo,
    subject: Message,
    job: Name,
    ...args: Parameters<ConfinedJobs[Name]> extends [ModuleInfo, ...infer Rest] ? Rest : never
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return module.confined || module.programs
      ? Reflect.apply(this.#confined[job], this.#confined, [module, ...args])
      : Reflect.apply(this.#threads.run, this.#threads, [subject, job, module.digest, ...args]);
  }
}
