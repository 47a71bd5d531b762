import type { FileTree, TreeFile } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import { message } from "../../rules/message.js";
import { isDialect } from "../../rules/problems/dialects.js";
import type { Inclusion, Inclusions } from "../../rules/problems/jury.js";
import { PLAN_FILE } from "../../rules/problems/package-files.js";
import { Refusal } from "../../rules/refusal.js";
import { namesIn, type PackageSettings } from "./reading.js";

/** The format starts a program at a file of such a name, whoever supplies it. C and C++ start where `main` is defined. */
function startIn(folder: FileTree, { extensions }: LanguageInfo): string | undefined {
  if (extensions.includes(".c") || extensions.includes(".cpp")) return undefined;
  const names = ["__main__", "main"].flatMap((stem) => extensions.map((end) => stem + end));
  return names.flatMap((name) => folder.paths.filter((path) => path.toLowerCase() === name))[0];
}

export function inclusionsOf(reading: PackageSettings): Inclusions<TreeFile> | undefined {
  const { tree, languages, plan, skipped } = reading;
  const included: Record<string, Inclusion<TreeFile>> = {};
  for (const id of new Set([...namesIn(tree, "include"), ...Object.keys(plan.include ?? {})])) {
    const language = languages.find((known) => known.id === id);
    if (!language && id !== "default") {
      skipped.push(message("package.skipped.include", { file: `include/${id}` }));
      continue;
    }
    const folder = tree.below(`include/${id}`);
    const stated = plan.include?.[id];
    if (stated?.main && !folder.get(stated.main))
      throw new Refusal("invalid", "package.missingFile", {
        file: PLAN_FILE,
        name: `include/${id}/${stated.main}`,
      });
    const main = language && startIn(folder, language);
    included[id] = {
      ...(folder.paths.length > 0 && { files: Object.fromEntries(folder.entries()) }),
      ...(stated ?? (main && { main })),
    };
  }
  // Among the files for every language, a driver serves its own.
  for (const language of plan.include?.default ? [] : languages) {
    const main = startIn(tree.below("include/default"), language);
    if (main && !isDialect(language.id)) included[language.id] ??= { ...included.default, main };
  }
  return Object.keys(included).length > 0 ? included : undefined;
}
