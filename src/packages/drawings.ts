import { join } from "node:path";
import { digestOf } from "../blobs/blobs.js";
import { askForDrawing, DRAWN_BYTES, type DrawingOutcome } from "../judge/drawing.js";
import { Memo } from "../pool/memo.js";
import type { WorkPool } from "../pool/work-pool.js";
import type { ModuleInfo, TestFiles } from "../rules/problems/problem.js";

/** Draws an input once for each module. A failure is kept too, unless the module was not to blame. */
export function keptDrawing(pool: WorkPool, module: ModuleInfo, input: Uint8Array): Promise<DrawingOutcome> {
  return new Memo(join(pool.blobs.folder, "drawings")).get<DrawingOutcome>(
    [module.digest, digestOf(input)],
    ({ failure }) => failure?.key !== "package.job.interrupted",
    () => askForDrawing(pool, module, input),
  );
}

export async function keptTestDrawing(
  pool: WorkPool,
  module: ModuleInfo,
  { input, inputBytes }: TestFiles,
): Promise<DrawingOutcome> {
  return inputBytes > DRAWN_BYTES ? {} : keptDrawing(pool, module, await pool.blobs.read(input));
}
