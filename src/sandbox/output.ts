import { rm } from "node:fs/promises";
import type { Output } from "./types.js";

/** Deletes the file that holds a long output. */
export async function discardOutput(output: Output | undefined): Promise<void> {
  if (output?.path) await rm(output.path, { force: true });
}
