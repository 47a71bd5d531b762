import { type Message, message } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";

/** A shutdown is no fault of the package, so nothing may be left out for it. */
export function isFaultOfPackage(error: unknown): error is Refusal {
  return error instanceof Refusal && error.reason.key !== "package.job.interrupted";
}

/** For work that no verdict depends on: its refusal costs a note, which may name a file. */
export async function orSkipped<Value>(
  work: Promise<Value>,
  skipped: Message[],
  { key, ...named }: { readonly key: string; readonly file?: string } = { key: "package.skipped.because" },
): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!isFaultOfPackage(error)) throw error;
    skipped.push(message(key, { ...named, reason: error.reason }));
    return undefined;
  }
}
