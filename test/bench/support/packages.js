import { openTree } from "../../../dist/src/files/open-tree.js";
import { findPackages, loadPackage } from "../../../dist/src/importers/icpc/load.js";
import { readLanguageTable } from "../../../dist/src/languages/table.js";
import { shipped } from "../../../dist/src/resources/paths.js";

export async function bundledPackages() {
  const languages = await readLanguageTable();
  const loading = findPackages(shipped("problems")).map(async (folder) =>
    loadPackage((await openTree(folder)).tree, languages),
  );
  return Promise.all(loading);
}
