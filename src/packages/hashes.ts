import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type FileTree, textOf } from "../files/tree.js";
import { type Message, message } from "../rules/message.js";
import { HASHES_FILE } from "../rules/problems/package-files.js";
import type { Digest, TestCase } from "../rules/problems/problem.js";

/** Digests by the paths that `assay tests` writes, so that `sha256sum -c` reads the file too. */
type Hashes = ReadonlyMap<string, Digest>;

export function filesOfTest({ group, name, input, answer }: TestCase): [path: string, digest: Digest][] {
  return [
    [`${group}/${name}.in`, input],
    [`${group}/${name}.ans`, answer],
  ];
}

function generatedHashes(tests: readonly TestCase[]): Hashes {
  return new Map(tests.filter((test) => test.recipe).flatMap(filesOfTest));
}

async function readHashes(tree: FileTree): Promise<Hashes> {
  const file = tree.get(HASHES_FILE);
  const rows = [...(file ? await textOf(file) : "").matchAll(/^([0-9a-f]{64}) [ *](.+)$/gm)];
  return new Map(rows.map(([, digest = "", path = ""]) => [path, digest]));
}

/** A finding, if the generated tests are not those that the package records. */
export async function changedHashes(tree: FileTree, tests: readonly TestCase[]): Promise<Message[]> {
  const [recorded, actual] = [await readHashes(tree), generatedHashes(tests)];
  const changed = [...new Set([...actual.keys(), ...recorded.keys()])].filter(
    (path) => recorded.get(path) !== actual.get(path),
  );
  const [file] = changed;
  return file ? [message("package.verify.hashes", { file, count: changed.length })] : [];
}

export async function writeHashes(folder: string, tests: readonly TestCase[]): Promise<void> {
  const rows = [...generatedHashes(tests)].map(([path, digest]) => `${digest}  ${path}\n`);
  const file = join(folder, HASHES_FILE);
  if (rows.length === 0 && !existsSync(file)) return;
  // In a stranger's package it may be a link to any file.
  await rm(file, { force: true });
  await writeFile(file, rows.join(""));
}
