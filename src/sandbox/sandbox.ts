import { mkdir, realpath } from "node:fs/promises";
import { join, resolve } from "node:path";
import { isOnFullDisk } from "../files/free-space.js";
import { message } from "../rules/message.js";
import { buildSupervisor } from "./build.js";
import { SupervisorPool } from "./pool.js";
import { probe, reasonOf } from "./probe.js";
import { statusAfter, unavailable } from "./status.js";
import {
  type Command,
  type Measurement,
  type Measurements,
  type Partner,
  type SandboxStatus,
  TIERS,
  type Tier,
  type Turn,
} from "./types.js";
import { isWithin, planView } from "./view.js";
import { Workspace } from "./workspace.js";

interface SandboxOptions {
  readonly cacheFolder: string;
  readonly slots: number;
  /** Exposed read-only at their own paths. A missing one is left out or, under `cacheFolder`, made as a folder. */
  readonly toolchains: readonly string[];
  /** Unreadable even inside an exposed folder. */
  readonly hidden?: readonly string[];
  /** Where to look for `cc`, written like PATH. */
  readonly searchPath: string;
  /** Tries only this tier. */
  readonly tier?: Tier;
}

interface Working {
  readonly pool: SupervisorPool;
  readonly workspace: Workspace;
}

/** Runs commands confined, or not at all. */
export class Sandbox {
  #closing: Promise<void> | undefined;

  private constructor(
    readonly status: SandboxStatus,
    readonly slots: number,
    private readonly working?: Working,
  ) {}

  /** Never throws for a host that cannot confine: `status.obstacle` then says why. */
  static async open(options: SandboxOptions): Promise<Sandbox> {
    const { platform, arch } = process;
    if (platform !== "linux" || !["x64", "arm64"].includes(arch)) {
      return new Sandbox(unavailable(message("sandbox.unsupported", { platform, arch })), options.slots);
    }
    try {
      return await Sandbox.#start(options);
    } catch (error) {
      const values = { folder: options.cacheFolder, reason: reasonOf(error) };
      return new Sandbox(unavailable(message("sandbox.notPrepared", values)), options.slots);
    }
  }

  static async #start(options: SandboxOptions): Promise<Sandbox> {
    const { slots, toolchains, hidden = [] } = options;
    const cached = toolchains.filter((path) => isWithin(path, resolve(options.cacheFolder)));
    await mkdir(options.cacheFolder, { recursive: true });
    // One that is a file is there already.
    await Promise.allSettled(cached.map((path) => mkdir(path, { recursive: true })));
    const cacheFolder = await realpath(options.cacheFolder);
    const executable = await buildSupervisor(cacheFolder, options.searchPath);
    if (!executable) return new Sandbox(unavailable(message("sandbox.noCompiler")), slots);

    const workspaces = join(cacheFolder, "running");
    const view = planView(toolchains, [...hidden, workspaces]);
    const workspace = await Workspace.claim(workspaces, executable);
    const workFolder = workspace.folder;
    const tried = await Promise.all(
      (options.tier ? [options.tier] : TIERS).map(async (tier) => {
        const pool = new SupervisorPool({ executable, tier, view, workFolder }, slots);
        return { tier, pool, reason: await probe(pool, workFolder) };
      }),
    );
    const status = statusAfter(new Map(tried.map(({ tier, reason }) => [tier, reason])));
    const chosen = tried.find(({ tier }) => tier === status.tier);
    await Promise.all(tried.filter((outcome) => outcome !== chosen).map(({ pool }) => pool.close()));
    if (chosen) return new Sandbox(status, slots, { pool: chosen.pool, workspace });
    await workspace.remove();
    return new Sandbox(status, slots);
  }

  /** A folder for one program, which only commands that name it can see. The caller may delete it. */
  async makeFolder(): Promise<string> {
    if (this.#closing !== undefined) throw new Error("The sandbox is closed.");
    return this.#parts().workspace.makeProgramFolder();
  }

  async run(command: Command, turn?: Turn): Promise<Measurement> {
    const running = this.#poolFor(command).run(command, turn);
    const measurement = await running.catch((error: unknown) => {
      this.#refuseFullDisk();
      throw error;
    });
    // In this tier the scratch folder is on the disk, and a compiler that cannot write there fails like any other.
    if (measurement.exitCode && this.status.tier === "landlock") this.#refuseFullDisk();
    return measurement;
  }

  /** Runs both at once, each confined on its own, and returns when both have ended. */
  async converse(command: Command, partner: Partner, turn?: Turn): Promise<Measurements> {
    return this.#poolFor(command, partner).converse(command, partner, turn);
  }

  /** Runs that are waiting or under way throw. */
  async close(): Promise<void> {
    const { working } = this;
    this.#closing ??= working?.pool.close().then(() => working.workspace.remove());
    await this.#closing;
  }

  #refuseFullDisk(): void {
    const { folder } = this.#parts().workspace;
    if (!this.#closing && isOnFullDisk(folder))
      throw Object.assign(new Error(`The disk that holds ${folder} is full.`), { code: "ENOSPC" });
  }

  #poolFor(...commands: Command[]): SupervisorPool {
    const { pool, workspace } = this.#parts();
    for (const { programFolder } of commands) {
      if (programFolder !== undefined && !workspace.isProgramFolder(programFolder))
        throw new Error(`${programFolder} does not come from makeFolder.`);
    }
    return pool;
  }

  #parts(): Working {
    if (!this.working)
      throw new Error(`Nothing can be confined on this host (${this.status.obstacle?.key}).`);
    return this.working;
  }
}
