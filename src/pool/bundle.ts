import { readFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { posix, relative, resolve } from "node:path";
import { type BuildFailure, type BuildOptions, build, type Plugin, stop } from "esbuild";
import { digestOf } from "../blobs/blobs.js";
import { shipped } from "../resources/paths.js";
import { CONFINED_BUNDLE, MODULE_FILE } from "../rules/problems/package-files.js";
import type { Digest } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";

const KIT = "assay-judge/kit";
const KIT_FILE = shipped("dist", "src", "kit", "index.js");
const PACKAGE = "package";

/** A file that went into a bundle. The package's own are relative to it, so it may move. */
export interface BundledFile {
  readonly path: string;
  readonly digest: Digest;
}

/** One script whose bytes do not depend on where the package or the kit is. */
async function bundle(options: BuildOptions): Promise<{ script: Uint8Array; inputs: string[] }> {
  try {
    const { outputFiles, metafile } = await build({
      ...options,
      bundle: true,
      format: "esm",
      platform: "node",
      target: "node20",
      // These keep out comments that name paths, and any tsconfig.json above the package.
      minifyWhitespace: true,
      legalComments: "none",
      tsconfigRaw: {},
      metafile: true,
      write: false,
      logLevel: "silent",
    });
    return {
      script: Buffer.concat(outputFiles.map((file) => file.contents)),
      inputs: Object.keys(metafile.inputs),
    };
  } catch (error) {
    const first = (error as Partial<BuildFailure>).errors?.[0];
    if (!first) throw error;
    const { file = MODULE_FILE, line = 1 } = first.location ?? {};
    const values = { file: file.replace(`${PACKAGE}:`, ""), line, detail: first.text };
    throw new Refusal("invalid", "package.doesNotCompile", values);
  } finally {
    await stop();
  }
}

/** A trusted package's module, with the kit. */
export async function bundleModule(folder: string): Promise<{ script: Uint8Array; sources: BundledFile[] }> {
  const { script, inputs } = await bundle({
    absWorkingDir: folder,
    entryPoints: [MODULE_FILE],
    alias: { [KIT]: KIT_FILE },
  });
  const sources = inputs.map(async (input) => {
    const path = resolve(folder, input);
    const own = relative(folder, path);
    return { path: own.startsWith("..") ? path : own, digest: digestOf(await readFile(path)) };
  });
  return { script, sources: await Promise.all(sources) };
}

/** Serves a package's imports from `files`. They get no folder on disk, so esbuild looks nowhere else. */
function onlyFrom(files: ReadonlyMap<string, string>): Plugin {
  return {
    name: PACKAGE,
    setup({ onResolve, onLoad }): void {
      onResolve({ filter: /^package$/ }, () => ({ path: MODULE_FILE, namespace: PACKAGE }));
      onResolve({ filter: /^/, namespace: PACKAGE }, ({ path: wanted, importer }) => {
        if (wanted === KIT) return { path: KIT_FILE };
        if (isBuiltin(wanted)) return { external: true };
        const stem = posix.join(posix.dirname(importer), wanted);
        const spellings = [stem, stem.replace(/js$/, "ts"), `${stem}.ts`, `${stem}.js`, `${stem}/index.ts`];
        const path = spellings.find((spelling) => files.has(spelling));
        return path ? { path, namespace: PACKAGE } : { errors: [{ text: `Could not resolve "${wanted}"` }] };
      });
      onLoad({ filter: /^/, namespace: PACKAGE }, ({ path }) => ({
        contents: files.get(path) ?? "",
        loader: path.endsWith(".json") ? "json" : "ts",
      }));
    },
  };
}

/** A stranger's module with the kit, and the harness that calls it. They are kept apart for an export. */
export async function bundleForSandbox(
  files: ReadonlyMap<string, string>,
): Promise<{ module: Uint8Array; harness: Uint8Array }> {
  const absWorkingDir = shipped();
  const module = await bundle({ absWorkingDir, entryPoints: [PACKAGE], plugins: [onlyFrom(files)] });
  const contents = `import * as all from "./${CONFINED_BUNDLE}"; import { serve } from "./harness.js"; serve(all.default);`;
  const stdin = { contents, resolveDir: shipped("dist", "src", "pool", "confined") };
  const harness = await bundle({ absWorkingDir, stdin, external: [`./${CONFINED_BUNDLE}`] });
  return { module: module.script, harness: harness.script };
}
