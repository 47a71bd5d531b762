import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Digest, TestCase } from "../rules/problem.js";
import { HASHES_FILE } from "./layout.js";
import type { ProblemPackage } from "./load.js";
import { readText } from "./settings.js";

/** Digests by the paths that `assay tests` writes, so that `sha256sum -c` reads the file too. */
export type Hashes = ReadonlyMap<string, Digest>;

export function filesOfTest({ group, name, input, answer }: TestCase): [path: string, digest: Digest][] {
  return [
    [`${group}/${name}.in`, input],
    [`${group}/${name}.ans`, answer],
  ];
}

export function generatedHashes(tests: readonly TestCase[]): Hashes {
  return new Map(tests.filter((test) => test.recipe).flatMap(filesOfTest));
}

export async function readHashes(pkg: ProblemPackage): Promise<Hashes> {
  const text = pkg.files.includes(HASHES_FILE) ? await readText(pkg.folder, HASHES_FILE) : "";
  const rows = [...text.matchAll(/^([0-9a-f]{64}) [ *](.+)$/gm)];
  return new Map(rows.map(([, digest = "", path = ""]) => [path, digest]));
}

export async function writeHashes(pkg: ProblemPackage, hashes: Hashes): Promise<void> {
  if (hashes.size === 0 && !pkg.files.includes(HASHES_FILE)) return;
  const rows = [...hashes].map(([path, digest]) => `${digest}  ${path}\n`);
  await writeFile(join(pkg.folder, HASHES_FILE), rows.join(""));
}
