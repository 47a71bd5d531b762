import { randomUUID } from "node:crypto";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { parseDocument } from "yaml";
import { shipped } from "../resources/paths.js";
import { Refusal } from "../rules/refusal.js";
import { isSlug } from "../rules/slugs.js";

/** Writes a small, complete package into a new folder, whose name is its slug. */
export async function scaffoldPackage(folder: string): Promise<void> {
  const slug = basename(folder);
  if (!isSlug(slug)) throw new Refusal("invalid", "problem.badSlug");
  await mkdir(dirname(folder), { recursive: true });
  await mkdir(folder).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EEXIST" ? new Refusal("conflict", "scaffold.exists", { folder }) : error;
  });
  try {
    await cp(shipped("template"), folder, { recursive: true });
    await writeFile(join(folder, "problem.yaml"), await settingsFor(slug));
    await writeFile(join(folder, "tsconfig.json"), editorSettings());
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
