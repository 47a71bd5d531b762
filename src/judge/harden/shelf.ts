import type { Compiler, Program, ProgramSource, Source } from "../../languages/types.js";
import type { Turn } from "../../sandbox/types.js";

const MOST_KEPT = 32;

/** Keeps the first few programs compiled. The rest are compiled each time that they are needed. */
export class Shelf {
  readonly #kept = new Map<ProgramSource<Source>, Program>();

  constructor(
    private readonly compiler: Compiler,
    private readonly turn: Turn,
  ) {}

  /** Does nothing for a source that does not compile. */
  async lend(source: ProgramSource<Source>, work: (program: Program) => Promise<void>): Promise<void> {
    const program =
      this.#kept.get(source) ??
      (await this.compiler.compile(source.language, source.source, this.turn)).program;
    if (!program) return;
    if (this.#kept.size < MOST_KEPT) this.#kept.set(source, program);
    try {
      await work(program);
    } finally {
      if (!this.#kept.has(source)) await program.discard();
    }
  }

  async clear(): Promise<void> {
    await Promise.all([...this.#kept.values()].map((program) => program.discard()));
    this.#kept.clear();
  }
}
