import { readFile } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { type BuildFailure, build, stop } from "esbuild";
import { digestOf } from "../blobs/blobs.js";
import { shipped } from "../resources/paths.js";
import type { Digest } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import { MODULE_FILE } from "./layout.js";
import { isInside } from "./listing.js";

/** A file that went into a bundle. The package's own are relative to it, so it may move. */
export interface Source {
  readonly path: string;
  readonly digest: Digest;
}

/** A package's module and the kit, as one script whose bytes do not depend on where either is. */
export async function bundleModule(folder: string): Promise<{ script: Uint8Array; sources: Source[] }> {
  try {
    const { outputFiles, metafile } = await build({
      absWorkingDir: folder,
      entryPoints: [MODULE_FILE],
      alias: { "assay-judge/kit": shipped("dist", "src", "kit", "index.js") },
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
    const sources = Object.keys(metafile.inputs).map(async (input) => {
      const path = resolve(folder, input);
      return {
        path: isInside(folder, path) ? relative(folder, path) : path,
        digest: digestOf(await readFile(path)),
      };
    });
    return {
      script: Buffer.concat(outputFiles.map((file) => file.contents)),
      sources: await Promise.all(sources),
    };
  } catch (error) {
    const first = (error as Partial<BuildFailure>).errors?.[0];
    if (!first) throw error;
    const { file = MODULE_FILE, line = 1 } = first.location ?? {};
    throw new Refusal("invalid", "package.doesNotCompile", { file, line, detail: first.text });
  } finally {
    await stop();
  }
}
