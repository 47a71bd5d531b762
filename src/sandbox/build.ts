import { execFile } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { keepInUse } from "../files/last-use.js";
import { shipped } from "../resources/paths.js";

const FLAGS = ["-std=gnu11", "-O1", "-pipe", "-fstack-protector-strong", "-Wl,-z,now"];

/** The supervisor's executable, compiled on first use. Undefined when there is no `cc` to do it. */
export async function buildSupervisor(cacheFolder: string, searchPath: string): Promise<string | undefined> {
  const compiler = searchPath
    .split(":")
    .filter((folder) => folder.startsWith("/"))
    .map((folder) => join(folder, "cc"))
    .find((path) => existsSync(path));
  if (!compiler) return undefined;

  const folder = shipped("src", "sandbox", "supervisor");
  const names = (await readdir(folder)).sort();
  const hash = createHash("sha256").update([process.arch, ...FLAGS, ...names].join(" "));
  for (const name of names) hash.update(await readFile(join(folder, name)));
  const executable = join(cacheFolder, `supervisor-${hash.digest("hex").slice(0, 16)}`);
  if (keepInUse(executable)) return executable;

  const draft = `${executable}.${randomUUID()}`;
  const sources = names.filter((name) => name.endsWith(".c"));
  try {
    await promisify(execFile)(compiler, [...FLAGS, "-o", draft, ...sources], {
      cwd: folder,
      env: { PATH: searchPath },
    });
    await rename(draft, executable);
  } finally {
    await rm(draft, { force: true });
  }
  return executable;
}
