import { PATTERN_FILE, PLAN_FILE } from "../../rules/problems/package-files.js";
import { hasFolder } from "../folders.js";
import type { PackageFormat } from "../format.js";
import { loadPackage } from "./load.js";

const MARKS = ["problem.yaml", "domjudge-problem.ini"];
const FOLDERS = ["problem_statement", "statement", "submissions", "output_validators"];

export const icpc: PackageFormat = async (tree, languages) => {
  // The legacy format may do without settings.
  const isLaidOut = hasFolder(tree, "data/secret") && FOLDERS.some((folder) => hasFolder(tree, folder));
  const hasOwnParts = tree.get(PLAN_FILE) || FOLDERS.some((folder) => hasFolder(tree, folder));
  const found = isLaidOut || (tree.get(PATTERN_FILE) && hasOwnParts) || MARKS.some((file) => tree.get(file));
  return found ? [{ name: tree.name, read: () => loadPackage(tree, languages) }] : [];
};
