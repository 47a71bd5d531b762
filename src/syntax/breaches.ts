import { posix } from "node:path";
import { type Breach, listedRules, type SourceRules } from "../rules/problems/source-rules.js";
import { liveNames, recursiveCall } from "./call-graph.js";
import { DIALECTS, type Dialect } from "./dialects.js";
import { type Family, GRAMMARS } from "./grammars.js";
import { type Path, pathOf } from "./imports.js";
import { Names } from "./names.js";
import { Code, parsed, tokensOf } from "./tokens.js";
import { type Use, usesIn } from "./uses.js";

/** Plain data, as it crosses to a thread. */
export interface Inspection {
  readonly rules: SourceRules;
  readonly family: Family;
  /** Names and texts, the main file first. */
  readonly files: readonly (readonly [string, string])[];
  /** The functions that are called from outside. Undefined if any may be. */
  readonly entries?: readonly string[];
}

const MOST_PLACES = 20;

function matches(use: Use, { feature, name }: Breach, { importsBy }: Dialect): boolean {
  if (use.feature !== feature) return false;
  const wanted = pathOf(name);
  const standsAt = (path: Path, start: number): boolean =>
    wanted.every((part, step) => path[start + step] === part);
  return use.paths.some((path) => {
    if (feature !== "imports") return standsAt(path, path.length - wanted.length);
    if (importsBy === "part") return path.some((_, start) => standsAt(path, start));
    return standsAt(path, 0) && (importsBy === "start" || path.length === wanted.length);
  });
}

/** A file of any name is code once another one includes it. */
async function codesOf({ family, files }: Inspection): Promise<Code[]> {
  const parser = await GRAMMARS[family].load();
  const wanted = new Set(files.filter(([name], index) => index === 0 || DIALECTS[family].files.test(name)));
  const codes: Code[] = [];
  for (const [name, given] of wanted) {
    const source = given.replace(/\r\n?/g, "\n");
    const tree = parsed(parser, source);
    const code = new Code(name, source, tree, tokensOf(tree, source));
    codes.push(code);
    for (const index of code.tokens.keys()) {
      const isLoaded =
        code.is(index - 1, "include", "from", "import") || code.is(index - 2, "require", "import");
      const loaded = isLoaded ? code.stringAt(index) : undefined;
      for (const file of loaded ? files : [])
        if (posix.basename(file[0]) === posix.basename(loaded ?? "")) wanted.add(file);
    }
  }
  return codes;
}

function breachAt(rule: Breach, { code, index, written }: Use): Breach {
  const isOther = written !== undefined && !rule.name.endsWith(written) && rule.name !== "recursion";
  return {
    ...rule,
    place: { file: code.file, line: code.lineOf(index) },
    ...(isOther && { through: written }),
  };
}

/** Where a program breaks a problem's rules, in the order of its lines, and then what it lacks. */
export async function breachesIn(inspection: Inspection): Promise<Breach[]> {
  const dialect = DIALECTS[inspection.family];
  const names = new Names(await codesOf(inspection), dialect);
  const uses = names.files.flatMap((file) => usesIn(file, names));
  const live = inspection.entries && liveNames(names, inspection.entries);
  const running = uses.filter(({ within }) => !live || !within || within.unbidden || live.has(within.name));

  const found: [Breach, Use][] = [];
  const lacking: Breach[] = [];
  for (const rule of listedRules(inspection.rules)) {
    const isRecursion = rule.feature === "constructs" && rule.name === "recursion";
    if (rule.stance === "require") {
      const isMet = isRecursion
        ? recursiveCall(running)
        : running.some((use) => use.meets && matches(use, rule, dialect));
      if (!isMet) lacking.push(rule);
      continue;
    }
    const places = isRecursion
      ? [
          recursiveCall(uses.filter(({ callees }) => callees?.sure && callees.routines.length === 1)) ?? [],
        ].flat()
      : uses.filter((use) => use.breaks && matches(use, rule, dialect));
    for (const use of places.slice(0, rule.feature === "imports" ? 1 : MOST_PLACES)) found.push([rule, use]);
  }
  const codes = names.files.map(({ code }) => code);
  found.sort(
    ([, one], [, other]) => codes.indexOf(one.code) - codes.indexOf(other.code) || one.index - other.index,
  );
  const distinct = new Map(
    found.map(([rule, use]) => breachAt(rule, use)).map((one) => [JSON.stringify(one), one]),
  );
  return [...distinct.values(), ...lacking];
}
