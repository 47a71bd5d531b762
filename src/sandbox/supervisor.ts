import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { decodeReply, encodeRequest, type SupervisorRequest } from "./protocol.js";
import type { Command, Measurement, Measurements, Partner, Tier } from "./types.js";
import type { ExposedPaths } from "./view.js";
import { makeUnguessableFolder } from "./workspace.js";

export interface SupervisorPlan {
  readonly executable: string;
  readonly tier: Tier;
  readonly view: ExposedPaths;
  readonly workFolder: string;
}

interface Pending {
  readonly command: SupervisorRequest;
  readonly spill: string;
  readonly resolve: (measurement: Measurement) => void;
  readonly reject: (error: Error) => void;
  received?: Buffer;
}

/** One long-lived supervisor process, which runs one command at a time. */
export class Supervisor {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #folder: string;
  readonly #confinedRoot: boolean;
  readonly #ended: Promise<void>;
  readonly #partnerSocket: Socket | undefined;
  #partner: Supervisor | undefined;
  #pending: Pending | undefined;
  #runs = 0;
  #alive = true;

  /** A partner is given the far end of the socket of the supervisor that it serves. */
  constructor(
    private readonly plan: SupervisorPlan,
    socket?: Socket,
  ) {
    const { executable, tier, view, workFolder } = plan;
    this.#folder = makeUnguessableFolder(workFolder, "slot");
    this.#confinedRoot = tier === "namespaces";
    const child = spawn(executable, [tier, this.#folder, ...view.flat()], {
      env: {},
      stdio: ["pipe", "pipe", "pipe", socket ?? "pipe"],
    }) as ChildProcessWithoutNullStreams;
    this.#child = child;
    this.#partnerSocket = (child.stdio[3] as Socket | null)?.unref();
    let complaint = "";
    const hangUp = (): void => {
      this.#alive = false;
      child.stdin.destroy();
      void this.#partner?.stop();
    };
    child.stdout.on("data", (chunk: Buffer) => this.#receive(chunk));
    child.stderr.on("data", (chunk: Buffer) => {
      complaint += chunk.toString();
    });
    child.stdin.on("error", hangUp);
    child.on("exit", hangUp).on("error", (error) => {
      complaint += error.message;
      hangUp();
    });
    this.#ended = new Promise((resolve) => {
      child.on("close", (status, signal) => {
        const cause = complaint.trim() || `the supervisor ended (${signal ?? `status ${status}`})`;
        this.#pending?.reject(new Error(`The sandbox failed: ${cause}`, { cause }));
        resolve();
      });
    });
    this.#keepProcessAlive(false);
  }

  get alive(): boolean {
    return this.#alive && (this.#partner?.alive ?? true);
  }

  run(command: SupervisorRequest): Promise<Measurement> {
    return new Promise((resolve, reject) => {
      const spill = `${this.#folder}-output-${this.#runs++}`;
      const places = this.#confinedRoot
        ? { program: "/program", scratch: "/scratch", spill }
        : { program: command.programFolder ?? "", scratch: `${this.#folder}/scratch`, spill };
      this.#child.stdin.write(encodeRequest(command, places));
      this.#pending = { command, spill, resolve, reject };
      this.#keepProcessAlive(true);
    });
  }

  /** The partner is a second supervisor, started when first needed. If either fails, both are stopped. */
  async converse(command: Command, partner: Partner): Promise<Measurements> {
    this.#partner ??= new Supervisor(this.plan, this.#partnerSocket);
    // Each must see the socket close when the other dies.
    this.#partnerSocket?.destroy();
    const runs = [
      this.run({ ...command, side: "submission" }),
      this.#partner.run({ ...partner, side: "interactor" }),
    ] as const;
    try {
      return await Promise.all(runs);
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  /** A command that is still running is killed, and its run throws. */
  async stop(): Promise<void> {
    this.#alive = false;
    this.#keepProcessAlive(true);
    this.#child.stdin.destroy();
    await Promise.all([this.#ended, this.#partner?.stop()]);
  }

  #receive(chunk: Buffer): void {
    const pending = this.#pending;
    if (!pending) return;
    pending.received = pending.received ? Buffer.concat([pending.received, chunk]) : chunk;
    const measurement = decodeReply(pending.received, pending.spill, pending.command);
    if (!measurement) return;
    this.#pending = undefined;
    if (this.#alive) this.#keepProcessAlive(false);
    pending.resolve(measurement);
  }

  #keepProcessAlive(wanted: boolean): void {
    const child = this.#child;
    for (const handle of [child, child.stdout as Socket, child.stderr as Socket]) {
      if (wanted) handle.ref();
      else handle.unref();
    }
  }
}
