import type { Request } from "express";
import { Refusal } from "../rules/refusal.js";

/** Fires when the client stops waiting for the answer. Its reason is a Refusal, so no fault is logged. */
export function disconnectSignal({ res: response }: Request): AbortSignal {
  const controller = new AbortController();
  const depart = (): void => controller.abort(new Refusal("bad_request", "program.run.interrupted"));
  if (response?.closed) depart();
  response?.once("close", depart);
  return controller.signal;
}
