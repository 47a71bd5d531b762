import { randomUUID } from "node:crypto";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { parseDocument } from "yaml";
import { shipped } from "../resources/paths.js";
import { PATTERN_FILE } from "../rules/problems/package-files.js";
import { Refusal } from "../rules/refusal.js";
import { isSlug } from "../rules/slugs.js";

/** What the template has that a package with a pattern needs too. */
const SHARED = ["statement", "solution", "submissions", "data/sample/1.in"];
const PATTERN = `# One line for each line of the input. Assay makes the tests and the validator from it.
n: 1..10^5
a[n]: -1000..1000

# Each group is a part of the score, with tighter limits. A last one, "full", has none.
group small: n <= 100
`;

/** Writes a small, complete package into a new folder, whose name is its slug. */
export async function scaffoldPackage(folder: string, { pattern = false } = {}): Promise<void> {
  const slug = basename(folder);
  if (!isSlug(slug)) throw new Refusal("invalid", "problem.badSlug");
  await mkdir(dirname(folder), { recursive: true });
  await mkdir(folder).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EEXIST" ? new Refusal("conflict", "scaffold.exists", { folder }) : error;
  });
  try {
    for (const part of pattern ? SHARED : [""])
      await cp(shipped("template", part), join(folder, part), { recursive: true });
    await writeFile(join(folder, "problem.yaml"), await settingsFor(slug));
    if (pattern) await writeFile(join(folder, PATTERN_FILE), PATTERN);
    else await writeFile(join(folder, "tsconfig.json"), editorSettings());
  } catch (error) {
    await rm(folder, { recursive: true, force: true });
    throw error;
  }
}

async function settingsFor(slug: string): Promise<string> {
  const settings = parseDocument(await readFile(shipped("template", "problem.yaml"), "utf8"));
  settings.set("name", slug.charAt(0).toUpperCase() + slug.slice(1).replace(/[-_]+/g, " "));
  settings.set("uuid", randomUUID());
  return settings.toString({ flowCollectionPadding: false });
}

/** An editor cannot find the kit of a global install by itself. */
function editorSettings(): string {
  const compilerOptions = {
    target: "es2023",
    module: "preserve",
    strict: true,
    skipLibCheck: true,
    noEmit: true,
    paths: { "assay-judge/kit": [shipped("types", "kit", "index.d.ts")] },
  };
  return `${JSON.stringify({ compilerOptions, include: ["*.ts"] }, undefined, 2)}\n`;
}
