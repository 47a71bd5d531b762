import { Refusal } from "../rules/refusal.js";
import { type PackageFormat, refused } from "./format.js";

/** Their tests look like plain pairs, but these files hold the checkers, groups and points. */
const JUDGES = new Map([
  ["task.yaml", "CMS"],
  ["subtasks.json", "TPS"],
  ["Config.ini", "Vijos"],
  ["config.ini", "Vijos"],
]);

export const otherJudges: PackageFormat = async (tree) => {
  const [file, judge] = [...JUDGES].find(([name]) => tree.get(name)) ?? [];
  return file && judge
    ? [refused(tree.name, new Refusal("invalid", "importer.otherJudge", { file, judge }))]
    : [];
};
