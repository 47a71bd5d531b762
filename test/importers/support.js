import { expect } from "vitest";
import { FileTree, fileHolding, textOf } from "../../src/files/tree.js";
import { findProblems } from "../../src/importers/find.js";
import { readLanguageTable } from "../../src/languages/table.js";

export const languages = await readLanguageTable();

/** A file whose content is undefined is left out. */
export function treeOf(files, name = "upload") {
  const present = Object.entries(files).filter(([, content]) => content !== undefined);
  return new FileTree(name, new Map(present.map(([path, content]) => [path, fileHolding(path, content)])));
}

export const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

function asRefused(error) {
  if (error.name !== "Refusal") throw error;
  return { refused: error.reason.key, ...error.reason.values };
}

/** Each problem's package, or `{refused: key, ...values}`. */
export async function readAll(files, name) {
  const found = await findProblems(files instanceof FileTree ? files : treeOf(files, name), languages).catch(
    asRefused,
  );
  if (found.refused) return [found];
  const results = [];
  for (const problem of found) results.push(await problem.read().catch(asRefused));
  return results;
}

export async function readOne(files, name) {
  const results = await readAll(files, name);
  expect(results).toHaveLength(1);
  return results[0];
}

export const dataOf = ({ tests }) =>
  Promise.all(
    tests.map(async ({ input, answer }) => [await textOf(input), answer && (await textOf(answer))]),
  );
export const placesOf = ({ tests }) => tests.map(({ group, name }) => `${group}/${name}`);
export const scoresOf = ({ groups }) =>
  groups.slice(1).map(({ name, score, aggregation, requires }) => [name, score, aggregation, ...requires]);
export const notesOf = ({ skipped }) => skipped.map(({ key }) => key);
export const pageText = async ({ sections }) =>
  (await Promise.all(sections.map(({ file }) => textOf(file)))).join("\n");
