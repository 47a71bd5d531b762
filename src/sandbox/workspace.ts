import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdirSync, mkdtempSync, openSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";

/** Under Landlock, a command that guessed its name could learn the size of an answer that a checker has there. */
export function makeUnguessableFolder(parent: string, kind: string): string {
  const folder = join(parent, `${kind}-${randomUUID()}`);
  mkdirSync(folder, { mode: 0o700 });
  return folder;
}

/** One sandbox's temporary files. A lock, which dies with this process, marks them as in use. */
export class Workspace {
  private constructor(
    readonly folder: string,
    private readonly lock: number,
  ) {}

  /** Also removes what dead processes left in `parent`. */
  static async claim(parent: string, supervisor: string): Promise<Workspace> {
    mkdirSync(parent, { recursive: true, mode: 0o700 });
    const folder = mkdtempSync(join(parent, `${process.pid}-`));
    const workspace = new Workspace(folder, openSync(folder, "r"));
    try {
      const child = spawn(supervisor, ["claim", parent], {
        stdio: [workspace.lock, "ignore", "pipe"],
        env: {},
      });
      const [[status], complaint] = await Promise.all([
        once(child, "close"),
        child.stderr && text(child.stderr),
      ]);
      if (status !== 0) throw new Error(complaint?.trim());
      return workspace;
    } catch (error) {
      await workspace.remove();
      throw error;
    }
  }

  /** At once, so that none can appear while the workspace is being removed. */
  makeProgramFolder(): string {
    return makeUnguessableFolder(this.folder, "program");
  }

  isProgramFolder(path: string): boolean {
    return dirname(path) === this.folder && path.startsWith(join(this.folder, "program-"));
  }

  async remove(): Promise<void> {
    await rm(this.folder, { recursive: true, force: true });
    closeSync(this.lock);
  }
}
