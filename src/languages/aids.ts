import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, copyFile, cp, mkdir, readFile, rename, rm, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { digestOf } from "../blobs/blobs.js";
import { keepInUse } from "../files/last-use.js";
import { dependencyFile, shipped } from "../resources/paths.js";
import { MIB } from "../rules/limits.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Limits } from "../sandbox/types.js";
import type { Aid } from "./table.js";

const BUILDING: Limits = {
  cpuMs: 120_000,
  wallMs: 600_000,
  memoryKiB: 2048 * 1024,
  outputBytes: MIB,
  tasks: 256,
  diskBytes: 512 * MIB,
};

export interface BuiltAid extends Aid {
  readonly folder: string;
}

async function identityOf(path: string): Promise<unknown> {
  const { size, mtimeMs } = await stat(path);
  return [path, size, mtimeMs];
}

/** What makes compiling and starting quicker. Each is built once, and shared between processes. */
export class AidCache {
  constructor(
    readonly folder: string,
    private readonly sandbox: Sandbox,
  ) {}

  /** Undefined if its script fails: a language works without its aids. */
  async build(
    aid: Aid,
    tool: string,
    version: string,
    env: Readonly<Record<string, string>>,
  ): Promise<BuiltAid | undefined> {
    const files = aid.files.map((name) => ({ name, from: shipped("languages", name) }));
    const texts = await Promise.all(files.map(({ from }) => readFile(from, "utf8")));
    const folder = this.entry(aid.name, [await identityOf(tool), version, aid.script, texts, env]);
    if (keepInUse(folder)) return { ...aid, folder };

    const keepIn = await this.sandbox.makeFolder();
    try {
      const { exitCode, exceeded } = await this.sandbox.run({
        argv: ["/bin/sh", "-ec", aid.script],
        env: { ...env, TOOL: tool },
        limits: BUILDING,
        files,
        keepIn,
        mayStartProcesses: true,
      });
      if (exitCode !== 0 || exceeded) return undefined;
      const stored = await this.store(folder, (draft) => cp(keepIn, draft, { recursive: true }));
      return stored ? { ...aid, folder } : undefined;
    } finally {
      await rm(keepIn, { recursive: true, force: true });
    }
  }

  /** A copy of esbuild, since the sandbox does not show Assay's own folder. */
  async esbuild(): Promise<string> {
    const require = createRequire(dependencyFile("esbuild"));
    const binary = require.resolve(`@esbuild/linux-${process.arch}/bin/esbuild`);
    const { version } = require("esbuild/package.json") as { version: string };
    const folder = this.entry("esbuild", [version, process.arch]);
    if (!keepInUse(folder)) {
      await this.store(folder, async (draft) => {
        await mkdir(draft);
        await copyFile(binary, join(draft, "esbuild"));
      });
    }
    return join(folder, "esbuild");
  }

  /** The folder that `write` makes for this key, once. Nothing if it cannot be written. */
  async keep(
    name: string,
    key: unknown,
    write: (draft: string) => Promise<void>,
  ): Promise<string | undefined> {
    const folder = this.entry(name, key);
    return keepInUse(folder) || (await this.store(folder, write)) ? folder : undefined;
  }

  private entry(name: string, key: unknown): string {
    return join(this.folder, `${name}-${digestOf(JSON.stringify(key)).slice(0, 16)}`);
  }

  /** The folder appears whole or not at all. Another process may be first, and the disk may be full. */
  private async store(folder: string, write: (draft: string) => Promise<void>): Promise<boolean> {
    const draft = `${folder}.${randomUUID()}.draft`;
    try {
      await write(draft);
      await chmod(draft, 0o755);
      await rename(draft, folder);
    } catch {
      await rm(draft, { recursive: true, force: true });
    }
    return existsSync(folder);
  }
}
