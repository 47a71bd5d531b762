import type { Digest, ModuleInfo, ProblemSpec } from "../rules/problems/problem.js";
import type { Consultant } from "./tools.js";

export function handedOutInputs({ tests }: ProblemSpec): Digest[] {
  return tests.filter(({ visibility }) => visibility === "handout").map(({ input }) => input);
}

/** Tells whether a legal input asks any question that one of `inputs` asks, however either is written. */
export function overlapWith(
  inputs: readonly Digest[],
  module: ModuleInfo,
  pool: Consultant,
): (input: Uint8Array) => Promise<boolean> {
  const casesOf = (input: Uint8Array): Promise<readonly string[]> => pool.ask(module, "cases", input);
  let asked: Promise<Set<string>> | undefined;
  return async (input): Promise<boolean> => {
    if (inputs.length === 0) return false;
    asked ??= Promise.all(inputs.map(async (digest) => casesOf(await pool.blobs.read(digest)))).then(
      (cases) => new Set(cases.flat()),
    );
    const [theirs, own] = await Promise.all([asked, casesOf(input)]);
    return own.some((question) => theirs.has(question));
  };
}
