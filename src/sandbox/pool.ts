import { Supervisor, type SupervisorPlan } from "./supervisor.js";
import type { Command, Measurement, Measurements, Partner, Turn } from "./types.js";

/** Shares a fixed number of supervisors, each started when first needed. */
export class SupervisorPool {
  readonly #all = new Set<Supervisor>();
  readonly #idle: Supervisor[] = [];
  readonly #foreground: (() => void)[] = [];
  readonly #background: (() => void)[] = [];
  readonly #lengthy: (() => void)[] = [];
  #free: number;
  #closed = false;

  constructor(
    private readonly plan: SupervisorPlan,
    slots: number,
  ) {
    this.#free = slots;
  }

  run(command: Command, turn?: Turn): Promise<Measurement> {
    return this.#inSlot((supervisor) => supervisor.run(command), turn);
  }

  /** The two take turns to compute, so they share one slot, and never wait for a second. */
  converse(command: Command, partner: Partner, turn?: Turn): Promise<Measurements> {
    return this.#inSlot((supervisor) => supervisor.converse(command, partner), turn);
  }

  #lineOf({ background, lengthy }: Turn = {}): (() => void)[] {
    if (!background) return this.#foreground;
    return lengthy ? this.#lengthy : this.#background;
  }

  async #inSlot<Value>(work: (supervisor: Supervisor) => Promise<Value>, turn?: Turn): Promise<Value> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((go) => this.#lineOf(turn).push(go));
    let supervisor: Supervisor | undefined;
    try {
      if (this.#closed) throw new Error("The sandbox is closed.");
      supervisor = this.#take();
      return await work(supervisor);
    } finally {
      if (supervisor) this.#idle.push(supervisor);
      const next = this.#foreground.shift() ?? this.#background.shift() ?? this.#lengthy.shift();
      if (next) next();
      else this.#free++;
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#all].map((supervisor) => supervisor.stop()));
  }

  #take(): Supervisor {
    for (let idle = this.#idle.pop(); idle; idle = this.#idle.pop()) {
      if (idle.alive) return idle;
      void idle.stop();
      this.#all.delete(idle);
    }
    const supervisor = new Supervisor(this.plan);
    this.#all.add(supervisor);
    return supervisor;
  }
}
