import { Supervisor, type SupervisorPlan } from "./supervisor.js";
import type { Command, Measurement, Turn } from "./types.js";

/** Shares a fixed number of supervisors, each started when first needed. */
export class Pool {
  readonly #all = new Set<Supervisor>();
  readonly #idle: Supervisor[] = [];
  readonly #foreground: (() => void)[] = [];
  readonly #background: (() => void)[] = [];
  #free: number;
  #closed = false;

  constructor(
    private readonly plan: SupervisorPlan,
    slots: number,
  ) {
    this.#free = slots;
  }

  async run(command: Command, turn?: Turn): Promise<Measurement> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((go) => (turn?.background ? this.#background : this.#foreground).push(go));
    let supervisor: Supervisor | undefined;
    try {
      if (this.#closed) throw new Error("The sandbox is closed.");
      supervisor = this.#take();
      return await supervisor.run(command);
    } finally {
      if (supervisor) this.#idle.push(supervisor);
      const next = this.#foreground.shift() ?? this.#background.shift();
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
      this.#all.delete(idle);
    }
    const supervisor = new Supervisor(this.plan);
    this.#all.add(supervisor);
    return supervisor;
  }
}
