import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import type { Socket } from "node:net";
import { join } from "node:path";
import { decodeReply, encodeRequest } from "./protocol.js";
import type { Command, Measurement, Tier } from "./types.js";
import type { View } from "./view.js";

export interface SupervisorPlan {
  readonly executable: string;
  readonly tier: Tier;
  readonly view: View;
  readonly workFolder: string;
}

interface Pending {
  readonly command: Command;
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
  #pending: Pending | undefined;
  #runs = 0;
  #alive = true;

  constructor({ executable, tier, view, workFolder }: SupervisorPlan) {
    this.#folder = mkdtempSync(join(workFolder, "slot-"));
    this.#confinedRoot = tier === "namespaces";
    // Detached, it has no terminal, and Ctrl-C reaches only the server.
    const child = spawn(executable, [tier, this.#folder, ...view.flat()], { env: {}, detached: true });
    this.#child = child;
    let complaint = "";
    const hangUp = (): void => {
      this.#alive = false;
      child.stdin.destroy();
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
    return this.#alive;
  }

  run(command: Command): Promise<Measurement> {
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

  /** A command that is still running is killed, and its run throws. */
  stop(): Promise<void> {
    this.#alive = false;
    this.#keepProcessAlive(true);
    this.#child.stdin.destroy();
    return this.#ended;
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
