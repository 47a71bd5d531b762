import { Refusal } from "../rules/refusal.js";

/** Makes a refusal of this work name the file that it was about. */
export async function inFile<Value>(file: string, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, "package.inFile", { file, reason: error.reason });
  }
}
