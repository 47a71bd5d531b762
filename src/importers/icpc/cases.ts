import type { TreeFile } from "../../files/tree.js";
import { unsupported } from "../../packages/settings.js";
import { message } from "../../rules/message.js";
import { naturally } from "../../rules/natural-order.js";
import { SECRET_FOLDER, SECRET_GROUP } from "../../rules/problems/package-files.js";
import { type Group, SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { FolderGroup } from "./groups.js";
import type { PackageSettings } from "./reading.js";

/** A test's files. Its stem is the path of its input, without the extension. */
export interface CaseFiles {
  readonly stem: string;
  readonly input: TreeFile;
  readonly answer?: TreeFile;
}

const VALIDATOR_TESTS = /^data\/(invalid_(input|answer|output)s?|valid_outputs?|bad)\//;
const OTHER_FOLDER = /^data\/(?!sample\/|secret\/)[^/]+\//;
const LEGAL_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;
const SAMPLE_FOLDER = "data/sample/";

export function withoutExtension(file: string): string {
  return file.replace(/\.[^./]*$/, "");
}

/** The 2025-09 format leaves out a file such as `1 copy.in`. A package whose tests all have such names means them. */
function legallyNamed({ dialect, native, planned, skipped }: PackageSettings, files: string[]): string[] {
  const legal = files.filter((file) => LEGAL_PATH.test(file));
  const keepsTests = legal.some((file) => file.startsWith(SECRET_FOLDER) && file.endsWith(".in"));
  if (dialect !== "current" || native || planned || !keepsTests) return files;
  const file = files.find((path) => path.endsWith(".in") && !LEGAL_PATH.test(path));
  if (file) skipped.push(message("package.skipped.name", { file }));
  return legal;
}

/** Pairs inputs with answers: in natural order for a plain package, else in lexicographic order. */
export function casesOf(reading: PackageSettings): CaseFiles[] {
  const { tree, dialect, skipped } = reading;
  const plain = dialect === "plain";
  const data = tree.paths.filter((file) =>
    file.includes("/") ? file.startsWith("data/") && !VALIDATOR_TESTS.test(file) : plain,
  );
  const files = legallyNamed(
    reading,
    data.filter((file) => plain || !OTHER_FOLDER.test(file)),
  );
  const others = plain
    ? []
    : data.flatMap((file) => (file.endsWith(".in") && OTHER_FOLDER.exec(file)?.[0]) || []);
  for (const file of new Set(others)) skipped.push(message("package.skipped.folder", { file }));
  const withFiles = files.find((file) => file.includes(".files/"));
  if (withFiles) throw unsupported(withFiles, ".files");

  const folded = new Map(files.map((file) => [file.toLowerCase(), tree.get(file)]));
  const find = (file: string): TreeFile | undefined => tree.get(file) ?? folded.get(file.toLowerCase());
  const orphan = files.find((file) => /\.ans$/i.test(file) && !find(`${withoutExtension(file)}.in`));
  if (orphan) throw new Refusal("invalid", "package.noInput", { file: orphan });

  // The legacy format sorts each folder by itself, so `a/` comes before `a-b/`.
  const key = (stem: string): string => (dialect === "legacy" ? stem.replaceAll("/", "\0") : stem);
  const order = plain ? naturally : (one: string, other: string): number => (key(one) < key(other) ? -1 : 1);
  return files
    .flatMap((file) => {
      const [stem, input] = [withoutExtension(file), /\.in$/i.test(file) && tree.get(file)];
      return input ? { stem, input, answer: find(`${stem}.ans`) ?? find(`${stem}.out`) } : [];
    })
    .sort((one, other) => order(one.stem, other.stem));
}

/** A test's group and name, by its folder, unless a group is stated for it. */
export function place(
  { stem, input }: CaseFiles,
  groups: readonly FolderGroup[],
  stated?: string,
): { group: string; name: string; points?: number } {
  const nameBelow = (folder: string): string => stem.slice(folder.length).replace(/[/\\]/g, "-");
  if (stem.startsWith(SAMPLE_FOLDER)) {
    const name = nameBelow(SAMPLE_FOLDER);
    return {
      group: stated ?? SAMPLE_GROUP,
      name: name.startsWith(SAMPLE_GROUP) ? name : `${SAMPLE_GROUP}-${name}`,
    };
  }
  const [deepest] = groups
    .filter(({ folder }) => stem.startsWith(folder))
    .sort((one, other) => other.folder.length - one.folder.length);
  const lone = groups.length === 1 && groups[0]?.name === SECRET_GROUP ? groups[0] : undefined;
  const group = stated ?? (deepest ?? lone)?.name;
  if (group === undefined) throw new Refusal("invalid", "package.outsideGroups", { file: input.name });
  const folder = [deepest?.folder, SECRET_FOLDER, "data/"].find((path) => path && stem.startsWith(path));
  const { points } = deepest ?? {};
  return { group, name: nameBelow(folder ?? ""), ...(points !== undefined && { points }) };
}

/** Orders tests by group, and gives those that share a name their group as a prefix. */
export function inJudgingOrder<Test extends { readonly name: string; readonly group: string }>(
  tests: readonly Test[],
  groups: readonly Group[],
): Test[] {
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
