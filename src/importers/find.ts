import { ARCHIVE_NAME } from "../files/names.js";
import type { FileTree } from "../files/tree.js";
import type { LanguageInfo } from "../languages/types.js";
import type { ProblemPackage } from "../packages/package.js";
import { IMPORT_LIMITS, type ImportLimits } from "../rules/limits.js";
import { message } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { dmoj } from "./dmoj/format.js";
import { filesNamed, foldersOf } from "./folders.js";
import { type FoundProblem, type PackedFormat, refused } from "./format.js";
import { fps } from "./fps/format.js";
import { hydro } from "./hydro/format.js";
import { icpc } from "./icpc/format.js";
import { otherJudges } from "./other-judges.js";
import { plain } from "./plain/format.js";
import { polygon } from "./polygon/format.js";
import { syzoj } from "./syzoj/format.js";
import { uoj } from "./uoj/format.js";

/** Each of these takes a whole folder. */
const PACKAGE_FORMATS: readonly PackedFormat[] = [polygon, hydro, icpc, dmoj, uoj, syzoj, otherJudges];
const DEEPEST = 8;

/** The problems of every format that has a file to say so. Pairs of files count only beside one of those. */
async function packagesIn(
  tree: FileTree,
  languages: readonly LanguageInfo[],
  limits: ImportLimits,
  depth: number,
): Promise<FoundProblem[]> {
  for (const format of PACKAGE_FORMATS) {
    const found = await format(tree, languages, limits);
    // The ICPC reader has its own words for links.
    if (found.length > 0) return found.map((problem) => mindingNames(problem, tree, format !== icpc));
  }
  const folders = depth < DEEPEST ? foldersOf(tree) : [];
  const inner: FoundProblem[][] = [];
  for (const folder of folders) inner.push(await packagesIn(folder, languages, limits, depth + 1));
  const found = [await fps(tree, languages), ...inner];
  if (found.every(({ length }) => length === 0)) return [];
  for (const [index, folder] of folders.entries()) {
    if (inner[index]?.length === 0) found[index + 1] = await pairsIn(folder, languages);
  }
  return [...found.flat(), ...archivesIn(tree)];
}

async function pairsIn(tree: FileTree, languages: readonly LanguageInfo[]): Promise<FoundProblem[]> {
  return (await plain(tree, languages)).map((problem) => mindingNames(problem, tree));
}

function archivesIn(tree: FileTree): FoundProblem[] {
  return filesNamed(tree, ARCHIVE_NAME).map(([name]) =>
    refused(name, new Refusal("invalid", "importer.nestedArchive", { name })),
  );
}

/** Says which of a tree's names lead nowhere, or cannot be read. */
function mindingNames({ name, read }: FoundProblem, tree: FileTree, links = true): FoundProblem {
  const example = tree.entries().find(([, file]) => file.isGarbled)?.[1].name;
  const garbled = example && message("importer.garbled", { name: example });
  const notes = [
    ...(links ? tree.badLinks.map((file) => message("importer.leadsOutside", { file })) : []),
    ...(garbled ? [garbled] : []),
  ];
  return {
    name,
    async read(): Promise<ProblemPackage> {
      const pkg = await read().catch((error: unknown) => {
        if (!garbled || !(error instanceof Refusal)) throw error;
        // A file that the settings name may be missing for this reason alone.
        throw new Refusal(error.code, "result.then", { first: error.reason, second: garbled });
      });
      return { ...pkg, skipped: [...notes, ...pkg.skipped] };
    },
  };
}

/** Every problem of a folder or archive, recognised by content, in natural order. Read them one at a time, in that order. */
export async function findProblems(
  tree: FileTree,
  languages: readonly LanguageInfo[],
  limits: ImportLimits = IMPORT_LIMITS,
): Promise<FoundProblem[]> {
  const packages = await packagesIn(tree, languages, limits, 0);
  const found = packages.length > 0 ? packages : await pairsIn(tree, languages);
  if (found.length > 0) return found;
  const archive = tree.paths.find((path) => ARCHIVE_NAME.test(path));
  if (archive) throw new Refusal("invalid", "importer.nestedArchive", { name: archive });
  throw new Refusal("invalid", "importer.nothingFound", { name: tree.name });
}
