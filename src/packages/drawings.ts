import { join } from "node:path";
import { digestOf } from "../blobs/blobs.js";
import { askForDrawing, DRAWN_BYTES, type DrawingOutcome } from "../judge/drawing.js";
import type { ModuleInfo, TestFiles } from "../rules/problem.js";
import { Memo } from "./memo.js";
import type { Workshop } from "./workshop.js";

/** Draws an input once for each module. A failure is kept too, unless the module was not to blame. */
export function keptDrawing(
  workshop: Workshop,
  module: ModuleInfo,
  input: Uint8Array,
): Promise<DrawingOutcome> {
  return new Memo(join(workshop.blobs.folder, "drawings")).get<DrawingOutcome>(
    [module.digest, digestOf(input)],
    ({ failure }) => failure?.key !== "package.job.interrupted",
    () => askForDrawing(workshop, module, input),
  );
}

export async function keptTestDrawing(
  workshop: Workshop,
  module: ModuleInfo,
  { input, inputBytes }: TestFiles,
): Promise<DrawingOutcome> {
  return inputBytes > DRAWN_BYTES ? {} : keptDrawing(workshop, module, await workshop.blobs.read(input));
}
