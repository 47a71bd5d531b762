import { readFileSync } from "node:fs";
import { shipped } from "../../resources/paths.js";
import { flagsOf } from "../../rules/compare/flags.js";
import type { Checker } from "../../rules/jury.js";
import { type ProblemSpec, SAMPLE_GROUP, specFor, type TestTerms } from "../../rules/problem.js";
import { type Entry, shellScript } from "./entries.js";
import type { PlacedGroup } from "./layout.js";
import { commandsFor, FIND_HERE, needsNoScript, type PlacedProgram, placeProgram } from "./programs.js";

const FOLDER = "output_validator";
const ADAPTER = "adapter.py";
const ROLES = ["checker", "interactor"] as const;
type Role = (typeof ROLES)[number];

/** The one program that other judges can call as it is. Even an ICPC one's scores need the adapter, to scale them. */
function calledDirectly({ checker, interactor, groups }: ProblemSpec): Checker | undefined {
  const only = checker && interactor ? undefined : (checker ?? interactor);
  const fits = only?.convention === "icpc" && needsNoScript(only.program);
  return fits && groups.every(({ aggregation }) => !aggregation) ? only : undefined;
}

export function placeJury(spec: ProblemSpec, role: Role, { program }: Checker): PlacedProgram {
  return placeProgram(program, calledDirectly(spec) ? FOLDER : `${FOLDER}/${role}`);
}

/** For the default validator, the problem's own, or the adapter: see its head. */
export function outputValidatorArgs(
  spec: ProblemSpec,
  group: PlacedGroup,
  test: TestTerms,
): readonly string[] {
  if (!spec.checker && !spec.interactor) return flagsOf(specFor(spec, test).comparison);
  const direct = calledDirectly(spec);
  if (direct) return test.checkerArgs ?? direct.args;
  const scored = group.scoredBy === "pass-fail" ? "whole" : "partial";
  const own = test.checkerArgs ? ["args", ...test.checkerArgs] : [];
  return [group.name === SAMPLE_GROUP ? "sample" : scored, String(test.points ?? 1), ...own];
}

export function outputValidatorFiles(spec: ProblemSpec): Entry[] {
  const jury = ROLES.flatMap((role) => {
    const one = spec[role];
    return one ? [{ role, one, ...commandsFor(one.program, role) }] : [];
  });
  const sources = jury.flatMap(({ role, one }) => placeJury(spec, role, one).files);
  if (jury.length === 0 || calledDirectly(spec)) return sources;
  const calls = jury.map(({ role, one: { program, ...terms }, run }) => [role, { ...terms, run }]);
  const settings = { ...Object.fromEntries(calls), comparison: spec.comparison };
  return [
    ...sources,
    shellScript(`${FOLDER}/build`, "set -e", ...jury.flatMap(({ build }) => build ?? [])),
    shellScript(`${FOLDER}/run`, FIND_HERE, `exec python3 "$here/${ADAPTER}" "$@"`),
    {
      name: `${FOLDER}/${ADAPTER}`,
      content: readFileSync(shipped("src", "packages", "export", ADAPTER), "utf8"),
    },
    { name: `${FOLDER}/adapter.json`, content: `${JSON.stringify(settings, undefined, 2)}\n` },
  ];
}
