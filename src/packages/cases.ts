import { type Group, type Recipe, SAMPLE_GROUP } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import { SECRET_GROUP } from "./groups.js";

interface Placed {
  readonly name: string;
  readonly group: string;
}

/** A test kept in the package. Paths start at its top; without an answer, the solver writes one. */
export interface StoredTest extends Placed {
  readonly inputFile: string;
  readonly answerFile?: string;
}

export interface PlannedTest extends Placed {
  readonly recipe: Recipe;
}

export type PackageTest = StoredTest | PlannedTest;

const VALIDATOR_TESTS = /^data\/(invalid_input|invalid_output|valid_output)\//;

export function withoutExtension(file: string): string {
  return file.replace(/\.[^./]*$/, "");
}

/** The files that may be tests or their settings. Only a plain package keeps tests at its top. */
export function dataFiles(files: readonly string[], plain: boolean): string[] {
  return files.filter((file) =>
    file.includes("/")
      ? file.startsWith("data/") && !VALIDATOR_TESTS.test(file)
      : plain && !file.endsWith(".yaml"),
  );
}

/** Pairs inputs with answers: in natural order for a plain package, else in lexicographic order. */
export function storedTests(
  files: readonly string[],
  groups: readonly Group[],
  plain: boolean,
): StoredTest[] {
  const exact = new Set(files);
  const folded = new Map(files.map((file) => [file.toLowerCase(), file]));
  const find = (file: string): string | undefined =>
    exact.has(file) ? file : folded.get(file.toLowerCase());

  const orphan = files.find((file) => /\.ans$/i.test(file) && !find(`${withoutExtension(file)}.in`));
  if (orphan) throw new Refusal("invalid", "package.noInput", { file: orphan });

  const order = plain
    ? new Intl.Collator("en", { numeric: true }).compare
    : (one: string, other: string): number => (one < other ? -1 : 1);
  return files
    .filter((file) => /\.in$/i.test(file))
    .sort((one, other) => order(withoutExtension(one), withoutExtension(other)))
    .map((inputFile) => {
      const stem = withoutExtension(inputFile);
      return {
        ...place(inputFile, groups),
        inputFile,
        answerFile: find(`${stem}.ans`) ?? find(`${stem}.out`),
      };
    });
}

function place(file: string, groups: readonly Group[]): Placed {
  const nameBelow = (folder: RegExp): string =>
    withoutExtension(file).replace(folder, "").replace(/[/\\]/g, "-");
  if (file.startsWith("data/sample/")) {
    const name = nameBelow(/^data\/sample\//);
    return { group: SAMPLE_GROUP, name: name.startsWith(SAMPLE_GROUP) ? name : `${SAMPLE_GROUP}-${name}` };
  }
  const [, ...scored] = groups;
  const group = scored.find(({ name }) => file.startsWith(`data/secret/${name}/`));
  if (group) return { group: group.name, name: nameBelow(/^data\/secret\/[^/]+\//) };
  if (scored.length > 1 || scored[0]?.name !== SECRET_GROUP) {
    throw new Refusal("invalid", "package.outsideGroups", { file });
  }
  return { group: SECRET_GROUP, name: nameBelow(/^data\/(secret\/)?/) };
}

/** Orders tests by group, and gives those that share a name their group as a prefix. */
export function inJudgingOrder(tests: readonly PackageTest[], groups: readonly Group[]): PackageTest[] {
  const uses = new Map<string, number>();
  for (const { name } of tests) uses.set(name, (uses.get(name) ?? 0) + 1);
  const taken = new Set(tests.map(({ name }) => name).filter((name) => uses.get(name) === 1));

  return groups
    .flatMap((group) => tests.filter((test) => test.group === group.name))
    .map((test) => {
      if (uses.get(test.name) === 1) return test;
      const prefixed = `${test.group}-${test.name}`;
      let name = prefixed;
      for (let copy = 2; taken.has(name); copy++) name = `${prefixed}-${copy}`;
      taken.add(name);
      return { ...test, name };
    });
}
