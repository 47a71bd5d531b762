import type { TreeFile } from "../../files/tree.js";
import { isSafeName } from "../../languages/layout.js";
import { OWN_FOLDER } from "../../packages/export/entries.js";
import type { ProblemPackage } from "../../packages/package.js";
import { LIMITS } from "../../rules/limits.js";
import { message } from "../../rules/message.js";
import { STARTER_FOLDER } from "../../rules/problems/package-files.js";
import { namesIn, type PackageSettings } from "./reading.js";

function fitsEditor(files: readonly [string, TreeFile][]): boolean {
  const bytes = files.reduce((sum, [, { size }]) => sum + size, 0);
  return (
    files.length <= LIMITS.sourceFiles &&
    bytes <= LIMITS.sourceBytes &&
    files.every(([name]) => isSafeName(name))
  );
}

/** A folder for each language. An export keeps them where other judges do not look. */
export function startersIn({ tree, languages, skipped }: PackageSettings): ProblemPackage["starters"] {
  const starters = new Map<string, Record<string, TreeFile>>();
  for (const parent of [`${OWN_FOLDER}/${STARTER_FOLDER}`, STARTER_FOLDER]) {
    for (const id of namesIn(tree, parent)) {
      const file = `${parent}/${id}`;
      const files = tree.below(file).entries();
      if (files.length === 0 || !languages.some((language) => language.id === id))
        skipped.push(message("code.skipped.language", { file }));
      else if (!fitsEditor(files))
        skipped.push(
          message("code.skipped.unfit", { file, most: LIMITS.sourceFiles, kib: LIMITS.sourceBytes / 1024 }),
        );
      else starters.set(id, Object.fromEntries(files));
    }
  }
  return starters.size > 0 ? Object.fromEntries(starters) : undefined;
}
