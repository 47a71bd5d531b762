import { isUtf8 } from "node:buffer";
import { LRUCache } from "lru-cache";
import { digestOf } from "../../blobs/blobs.js";
import { asTestData } from "../../files/text.js";
import type { Jury, JuryBuild } from "../../judge/jury.js";
import type { Opinion, Panel, Proposals } from "../../judge/panel.js";
import { MIB } from "../../rules/limits.js";
import { message } from "../../rules/message.js";
import type { Digest, Recipe } from "../../rules/problems/problem.js";
import { unlessInvalid } from "./module.js";
import type { ProgramsModule } from "./programs.js";
import { runToLimit } from "./run.js";

const KEPT_BYTES = 24 * MIB;
const BYTES_PER_ENTRY = 400;
const SANITIZER_REPORT = /runtime error: |Sanitizer: /;

/** What programs made of inputs. A whole class is tried on much the same ones, so each is run once. */
export class Findings {
  readonly #kept = new LRUCache<string, Promise<unknown>>({ maxSize: KEPT_BYTES, maxEntrySize: MIB });

  /** Callers that overlap share one run, and a failure is not kept. */
  async get<Value>(key: readonly unknown[], make: () => Promise<Value>): Promise<Value> {
    const name = digestOf(JSON.stringify(key));
    const known = this.#kept.get(name);
    if (known) return known as Promise<Value>;
    const made = make();
    this.#kept.set(name, made, { size: BYTES_PER_ENTRY });
    const value = await made.finally(() => this.#kept.delete(name));
    this.#kept.set(name, made, { size: BYTES_PER_ENTRY + JSON.stringify(value).length });
    return value;
  }
}

export class ProgramsPanel implements Panel {
  constructor(
    private readonly digest: Digest,
    private readonly module: ProgramsModule,
    private readonly jury: Jury,
    private readonly findings: Findings,
  ) {}

  async generate(recipes: readonly Recipe[]): Promise<string[]> {
    const { digest, module, findings } = this;
    const one = async (recipe: Recipe): Promise<string> => String((await module.generate(recipe)).input);
    const together = recipes.every((recipe) => module.isPatterns(recipe));
    return (
      (together ? await module.generateByPattern(recipes) : undefined) ??
      Promise.all(recipes.map((recipe) => findings.get([digest, recipe], () => one(recipe))))
    );
  }

  async mutants(parents: readonly string[], firstSeed: number): Promise<(string | undefined)[]> {
    return (await this.module.askPattern("mutants", parents, firstSeed)) ?? [];
  }

  async smaller(input: string, from: number, count: number): Promise<Proposals> {
    const { programs, threads } = this.module;
    const steps = await unlessInvalid(this.module.askPattern("smaller", Buffer.from(input), from, count));
    if (steps || programs.validators.length === 0) return steps ?? { examples: [] };
    return threads.run(message("package.job.module"), "smallerTexts", input, from, count);
  }

  accepts(input: string, group?: string): Promise<boolean> {
    const { digest, module, findings } = this;
    return findings.get([digest, group ?? null, digestOf(input)], async () => {
      const bytes = Buffer.from(input);
      const isGuess = module.programs.pattern?.unconfirmed;
      return (
        (await unlessInvalid(isGuess ? module.validate(bytes, group) : module.tidy(bytes, group))) !==
        undefined
      );
    });
  }

  async opinionOf(program: JuryBuild, input: string, timeLimitMs: number): Promise<Opinion> {
    const { programs, turn } = this.module;
    if (!(await this.jury.compiles(program, turn))) return { ending: "absent", answer: "", cpuMs: 0 };
    const fileName = programs.solverFileName;
    return this.findings.get(
      [program, programs.terms, fileName, digestOf(input), timeLimitMs],
      async (): Promise<Opinion> => {
        const task = {
          ...turn,
          terms: programs.terms,
          program,
          input: Buffer.from(input),
          fileName,
          timeLimitMs,
        };
        const { exceeded, exitCode, outputMissing, stderr, printed, cpuMs } = await runToLimit(
          this.jury,
          task,
        );
        if (exceeded) return { ending: "stopped", answer: "", cpuMs };
        const tripped = program.sanitized && SANITIZER_REPORT.test(stderr);
        const answer = asTestData(printed);
        return exitCode === 0 && !outputMissing && !tripped && isUtf8(answer)
          ? { ending: "clean", answer: String(answer), cpuMs }
          : { ending: "crashed", answer: "", cpuMs };
      },
    );
  }

  sizeOf(input: string): Promise<number | undefined> {
    return unlessInvalid(this.module.askPattern("sizeOf", Buffer.from(input)));
  }

  async isFamiliar(input: string, tests: readonly Digest[]): Promise<boolean> {
    return (await this.module.askPattern("isFamiliar", Buffer.from(input), tests)) ?? true;
  }
}
