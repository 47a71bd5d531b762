import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { shipped } from "../../resources/paths.js";
import { flagsOf } from "../../rules/judging/compare/flags.js";
import type { Checker } from "../../rules/problems/jury.js";
import { type ProblemSpec, SAMPLE_GROUP, specFor, type TestSettings } from "../../rules/problems/problem.js";
import { type ExportedFile, OWN_FOLDER, shellScript } from "./entries.js";
import type { ExportLayout, PlacedGroup, PlacedTest } from "./layout.js";
import { commandsFor, FIND_HERE, needsNoScript, type PlacedProgram, placeProgram } from "./programs.js";

const FOLDER = "output_validator";
/** To problemtools each entry of FOLDER is a program, and DOMjudge wants all files in one folder. */
const FLAT_FOLDER = `${FOLDER}/validator`;
const ADAPTER = "adapter.py";
const ROLES = ["checker", "interactor"] as const;
type Role = (typeof ROLES)[number];

/** `testdata.yaml` has arguments as one line of words, and DOMjudge gives an interactor none. */
function suitsDomjudge({ tests, interactor }: ProblemSpec, { program, args }: Checker): boolean {
  const all = [...args, ...tests.flatMap(({ checkerArgs = [] }) => checkerArgs)];
  const flat = Object.keys(program.files).every((name) => !name.includes("/"));
  return flat && all.every((word) => !interactor && /^\S+$/.test(word));
}

/** The one program that other judges can call as it is. Even an ICPC one's scores need the adapter, to scale them. */
function calledDirectly({ spec, format }: ExportLayout): Checker | undefined {
  const { checker, interactor, groups } = spec;
  const only = checker && interactor ? undefined : (checker ?? interactor);
  if (only?.convention !== "icpc" || !needsNoScript(only.program)) return undefined;
  const fits = groups.every(({ aggregation }) => !aggregation);
  return fits && (format !== "domjudge" || suitsDomjudge(spec, only)) ? only : undefined;
}

export function placeJury(layout: ExportLayout, role: Role, { program }: Checker): PlacedProgram {
  const flat = layout.format === "domjudge";
  if (!calledDirectly(layout)) return placeProgram(program, `${flat ? OWN_FOLDER : FOLDER}/${role}`);
  return placeProgram(program, flat && Object.keys(program.files).length > 1 ? FLAT_FOLDER : FOLDER);
}

function adapterArgs({ name, scoredBy }: PlacedGroup, { checkerArgs, points = 1 }: TestSettings): string[] {
  const scored = scoredBy === "pass-fail" ? "whole" : "partial";
  return [
    name === SAMPLE_GROUP ? "sample" : scored,
    String(points),
    ...(checkerArgs ? ["args", ...checkerArgs] : []),
  ];
}

/** For the default validator, the problem's own, or the adapter: see its head. */
export function outputValidatorArgs(
  layout: ExportLayout,
  group: PlacedGroup,
  test: TestSettings,
): readonly string[] {
  const { spec } = layout;
  if (!spec.checker && !spec.interactor) return flagsOf(specFor(spec, test).comparison);
  const direct = calledDirectly(layout);
  return direct ? (test.checkerArgs ?? direct.args) : adapterArgs(group, test);
}

/** The adapter's `terms` and `inputs`: see its head. The first terms are for a test that is added elsewhere. */
function numberedTerms({ groups }: ExportLayout): { terms: string[][]; numbers: Map<PlacedTest, number> } {
  const known = new Map([[JSON.stringify(["0", "whole", "1"]), 0]]);
  const numbers = new Map<PlacedTest, number>();
  for (const group of groups) {
    for (const test of group.tests) {
      const key = JSON.stringify([String(test.worth), ...adapterArgs(group, test)]);
      const number = known.get(key) ?? known.size;
      known.set(key, number);
      numbers.set(test, number);
    }
  }
  return { terms: [...known.keys()].map((key) => JSON.parse(key)), numbers };
}

/** Gives a test's `output_validator_flags`. */
export function outputValidatorFlags(layout: ExportLayout): (group: PlacedGroup, test: PlacedTest) => string {
  if ((!layout.spec.checker && !layout.spec.interactor) || calledDirectly(layout))
    return (group, test) => outputValidatorArgs(layout, group, test).join(" ");
  const { numbers } = numberedTerms(layout);
  return (_group, test) => `terms${numbers.get(test)}`;
}

/** Copies in one folder, and the lines of `build` that give them their paths back. */
function flattened(sources: readonly ExportedFile[]): { copies: ExportedFile[]; restore: string[] } {
  const parts = sources.map((file, index) => {
    const path = posix.relative(OWN_FOLDER, file.name);
    const name = `${index + 1}-${posix.basename(path)}`;
    return {
      copy: { ...file, name: `${FLAT_FOLDER}/${name}` },
      line: `mkdir -p ${posix.dirname(path)} && cp ${name} ${path}`,
    };
  });
  return { copies: parts.map(({ copy }) => copy), restore: parts.map(({ line }) => line) };
}

export function outputValidatorFiles(layout: ExportLayout): ExportedFile[] {
  const { spec } = layout;
  const jury = ROLES.flatMap((role) => {
    const one = spec[role];
    return one ? [{ role, one, ...commandsFor(one.program, role) }] : [];
  });
  const sources = jury.flatMap(({ role, one }) => placeJury(layout, role, one).files);
  if (jury.length === 0 || calledDirectly(layout)) return sources;
  const flat = layout.format === "domjudge";
  const folder = flat ? FLAT_FOLDER : FOLDER;
  const { copies, restore } = flattened(flat ? sources : []);
  const { terms, numbers } = numberedTerms(layout);
  const inputs = spec.interactor && Object.fromEntries([...numbers].map(([{ input }, at]) => [input, at]));
  const calls = jury.map(({ role, one: { program, ...how }, run }) => [role, { ...how, run }]);
  const settings = {
    ...Object.fromEntries(calls),
    comparison: spec.comparison,
    ...(flat && { terms, inputs }),
  };
  return [
    ...sources,
    ...copies,
    shellScript(`${folder}/build`, "set -e", ...restore, ...jury.flatMap(({ build }) => build ?? [])),
    shellScript(`${folder}/run`, FIND_HERE, `exec python3 "$here/${ADAPTER}" "$@"`),
    {
      name: `${folder}/${ADAPTER}`,
      content: readFileSync(shipped("src", "packages", "export", ADAPTER), "utf8"),
    },
    { name: `${folder}/adapter.json`, content: `${JSON.stringify(settings, undefined, 2)}\n` },
  ];
}
