import assert from "node:assert";
import { readFile } from "node:fs/promises";
import { type Blobs, digestOf } from "../../blobs/blobs.js";
import { asTestData } from "../../files/text.js";
import type { Jury } from "../../judge/jury.js";
import type { Panel } from "../../judge/panel.js";
import type { ModuleDescription, ProblemModule } from "../../kit/define.js";
import { compare } from "../../rules/judging/compare/compare.js";
import type { Difference } from "../../rules/judging/verdict.js";
import { message } from "../../rules/message.js";
import type { AuthorPrograms, JuryProgram } from "../../rules/problems/jury.js";
import { CONFINED_BUNDLE } from "../../rules/problems/package-files.js";
import type { Comparison, Digest, ModuleInfo, Recipe, TestFiles } from "../../rules/problems/problem.js";
import type { Turn } from "../../sandbox/types.js";
import type { CompiledModule, ConfinedScripts, StoredFile } from "../jobs.js";
import type { ThreadPool } from "../threads.js";
import { type ConfinedModule, generated, type SolvedInput } from "./module.js";
import { Findings, ProgramsPanel } from "./panel.js";
import { ProgramsModule } from "./programs.js";
import { runWell } from "./run.js";

/** Only searches ask these, and nobody's verdict waits for a search. */
const UNHURRIED: readonly (keyof ProblemModule)[] = ["generate", "examples", "smaller", "time"];

/** What `Jobs` does in the pool, for code that may run only in the sandbox. */
export class ConfinedJobs {
  readonly #findings = new Findings();

  constructor(
    private readonly blobs: Blobs,
    private readonly jury: Jury,
    private readonly threads: ThreadPool,
  ) {}

  async describePrograms(programs: AuthorPrograms): Promise<ModuleInfo> {
    const { solver, validators, generators } = programs;
    const all = [solver ?? [], validators.map(({ program }) => program), Object.values(generators)].flat();
    await Promise.all(all.map((program) => this.jury.prepare(program)));
    const description = await new ProgramsModule(programs, this.jury, this.threads).describe();
    return { digest: await this.#name(programs), programs, ...description };
  }

  panelOf({ digest, programs }: ModuleInfo, turn?: Turn): Panel {
    assert(programs, "Only a module of programs has a panel");
    const module = new ProgramsModule(programs, this.jury, this.threads, turn);
    return new ProgramsPanel(digest, module, this.jury, this.#findings);
  }

  async describeScripts({ module, harness }: ConfinedScripts): Promise<CompiledModule> {
    const files = { "problem.mjs": harness, [CONFINED_BUNDLE]: module };
    const confined = { language: "javascript", main: "problem.mjs", files };
    const description = await (await this.#open({ confined })).ask("describe", []);
    return { ...(description as ModuleDescription), digest: await this.#name(confined), confined };
  }

  async printedBy(program: JuryProgram, args: readonly string[], stdin?: Digest): Promise<StoredFile> {
    const input = stdin && (await readFile(this.blobs.path(stdin)));
    const subject = message("jury.running", { command: [program.main, ...args].join(" ") });
    const data = asTestData(
      (await runWell(this.jury, { program, args, subject, ...(input && { input }) })).printed,
    );
    return { digest: await this.blobs.put(data), bytes: data.length };
  }

  async generate(module: ModuleInfo, recipe: Recipe, group?: string): Promise<TestFiles> {
    return this.#store(await generated(await this.#open(module), recipe, group));
  }

  async rehearse(module: ModuleInfo, recipe: Recipe, group?: string): Promise<TestFiles> {
    const { input, answer } = await generated(await this.#open(module), recipe, group);
    return { input: digestOf(input), answer: digestOf(answer), inputBytes: input.length };
  }

  async crossCheck(
    module: ModuleInfo,
    recipe: Recipe,
    comparison: Comparison,
  ): Promise<Difference | undefined> {
    const opened = await this.#open(module);
    const { input, answer, slowAnswer } = await generated(opened, recipe, undefined, { slowly: true });
    const slow = slowAnswer ?? (await opened.solveSlowly?.(input));
    return slow && compare(slow, answer, comparison);
  }

  async validate(module: ModuleInfo, input: Digest, group?: string): Promise<void> {
    await (await this.#open(module)).tidy(asTestData(await this.blobs.read(input)), group);
  }

  async admit(module: ModuleInfo, offered: Digest, group?: string): Promise<TestFiles> {
    const opened = await this.#open(module);
    const input = await opened.tidy(asTestData(await this.blobs.read(offered)), group);
    return this.#store({ input, answer: await opened.solve(input) });
  }

  async solve(module: ModuleInfo, input: Digest): Promise<Digest> {
    return this.blobs.put(await (await this.#open(module)).solve(await this.blobs.read(input)));
  }

  async ask(module: ModuleInfo, method: keyof ProblemModule, args: readonly unknown[]): Promise<unknown> {
    return (await this.#open(module, { background: UNHURRIED.includes(method) })).ask(method, args);
  }

  async #open({ confined, programs }: Partial<ModuleInfo>, turn?: Turn): Promise<ConfinedModule> {
    if (programs) return new ProgramsModule(programs, this.jury, this.threads, turn);
    // Loaded on use: every command that opens a site would wait for its schemas.
    if (confined) return new (await import("./script.js")).ScriptModule(confined, this.jury, turn);
    throw new TypeError("This module belongs in the pool");
  }

  /** A module's digest names a text that is no script, so the pool could never run it by mistake. */
  #name(code: AuthorPrograms | JuryProgram): Promise<Digest> {
    return this.blobs.put(JSON.stringify(code));
  }

  async #store(test: SolvedInput): Promise<TestFiles> {
    const [input, answer] = await Promise.all([this.blobs.put(test.input), this.blobs.put(test.answer)]);
    return { input, answer, inputBytes: test.input.length };
  }
}
