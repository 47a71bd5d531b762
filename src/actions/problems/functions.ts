import { headOf } from "../../calls/arguments.js";
import { driverFor } from "../../judge/functions/compiler.js";
import { authorProgramsOf } from "../../rules/problems/authoring/programs.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";

/** What a function problem asks students to write. */
export interface AskedFunctions {
  /** The one that its page opens in: the reference solution's, if it takes that. */
  readonly language?: string;
  /** The first line of each function, in that language. */
  readonly signatures: readonly string[];
}

export function askedFunctions(spec: ProblemSpec, taken?: readonly string[]): AskedFunctions | undefined {
  const { functions } = spec;
  if (!functions?.length) return undefined;
  const own = authorProgramsOf(spec).solver?.language;
  const language = !taken || (own && taken.includes(own)) ? own : taken[0];
  const starter = (language && driverFor(language, functions)?.starter(functions, language)) || "";
  const code = starter.split("\n").filter((line) => !/^\s*(#|\/[/*]|\*)/.test(line));
  const signatures = functions.map((signature) => {
    const line = code.find((each) => each.replaceAll("*", " ").includes(` ${signature.name}(`));
    return line?.replace(/\s*[:{]\s*$/, "").trim() ?? headOf(signature);
  });
  return { language, signatures };
}
