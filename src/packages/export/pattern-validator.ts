import { readFileSync } from "node:fs";
import { readAnyPattern } from "../../patterns/any.js";
import { withGroup } from "../../patterns/groups.js";
import { shipped } from "../../resources/paths.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import type { ExportedFile } from "./entries.js";

export const PATTERN_VALIDATOR = "pattern";
const PLACEHOLDER = "PATTERNS = {}";

/** What a group is called in a validator's arguments, where its own name might need quotes. */
export function groupFlag({ groups }: Pick<ProblemSpec, "groups">, group: string): string {
  return `group${groups.findIndex(({ name }) => name === group)}`;
}

/** The groups that the problem's pattern has limits for. */
export function limitedGroups({ module, groups }: Pick<ProblemSpec, "module" | "groups">): string[] {
  const text = module?.programs?.pattern?.text;
  const named = text === undefined ? [] : readAnyPattern(text).groups.map(({ name }) => name);
  return groups.map(({ name }) => name).filter((name) => named.includes(name));
}

/** A Python program that takes the inputs which the pattern does. It needs nothing of Assay. */
export function patternValidator(
  spec: Pick<ProblemSpec, "module" | "groups">,
  folder: string,
): ExportedFile[] {
  const text = spec.module?.programs?.pattern?.text;
  if (text === undefined) return [];
  const pattern = readAnyPattern(text);
  // Other systems have no function problems, so nothing there would run it.
  if ("forms" in pattern) return [];
  const byFlag = Object.fromEntries([
    ["", { ...pattern, groups: [] }],
    ...limitedGroups(spec).map((group) => [groupFlag(spec, group), withGroup(pattern, group)]),
  ]);
  // A string of JSON is a string of Python too.
  const literal = JSON.stringify(JSON.stringify(byFlag));
  const source = readFileSync(shipped("src", "packages", "export", "pattern.py"), "utf8");
  const content = source.replace(PLACEHOLDER, () => `PATTERNS = json.loads(${literal})`);
  return [{ name: `${folder}/${PATTERN_VALIDATOR}.py`, content }];
}
