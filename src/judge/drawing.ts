import { z } from "zod";
import { type Message, message } from "../rules/message.js";
import { type Drawing, drawingSchema } from "../rules/problems/drawing.js";
import type { ModuleInfo } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";

/** No larger input is even parsed for a picture. */
export const DRAWN_BYTES = 256 * 1024;

export interface Illustrator {
  ask(module: ModuleInfo, method: "draw", input: Uint8Array): Promise<unknown>;
}

/** Empty when the module has no picture of this input. */
export interface DrawingOutcome {
  readonly drawing?: Drawing;
  /** Why the validator rejects the input. */
  readonly illegal?: Message;
  /** How the module went wrong. */
  readonly failure?: Message;
}

export async function askForDrawing(
  pool: Illustrator,
  module: ModuleInfo,
  input: Uint8Array,
): Promise<DrawingOutcome> {
  if (input.length > DRAWN_BYTES) return {};
  try {
    const { data, error } = drawingSchema.optional().safeParse(await pool.ask(module, "draw", input));
    return error
      ? { failure: message("site.error.plain", { text: z.prettifyError(error) }) }
      : { drawing: data };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code === "invalid" ? { illegal: error.reason } : { failure: error.reason };
  }
}
