import type { JuryCall } from "../../languages/types.js";
import type { Checker } from "../../rules/jury.js";
import { MIB } from "../../rules/limits.js";
import { discardOutput } from "../../sandbox/output.js";
import type { Turn } from "../../sandbox/types.js";
import type { Jury } from "../jury.js";
import { ANSWER, INPUT, OUTPUT, type Stakes } from "./convention.js";
import { CONVENTIONS } from "./conventions.js";
import { type Ruling, rulingOf } from "./ruling.js";

const TIME_LIMIT_MS = 30_000;
const OUTPUT_BYTES = 8 * MIB;

interface TestPaths {
  readonly input: string;
  readonly answer: string;
}

/** How a checker or interactor is called on a test, apart from the output that it is to judge. */
export function callOf(
  { convention, args }: Pick<Checker, "convention" | "args">,
  { input, answer }: TestPaths,
  stakes: Stakes,
): JuryCall & Required<Pick<JuryCall, "files">> {
  const { args: argsFor, keep = [] } = CONVENTIONS[convention];
  return {
    args: [...argsFor(stakes), ...args],
    files: [
      { name: INPUT, from: input },
      { name: ANSWER, from: answer },
    ],
    keep,
    timeLimitMs: TIME_LIMIT_MS,
    outputBytes: OUTPUT_BYTES,
  };
}

export async function runChecker(
  checker: Checker,
  paths: TestPaths & { readonly output: string },
  stakes: Stakes,
  jury: Jury,
  turn?: Turn,
): Promise<Ruling> {
  const call = callOf(checker, paths, stakes);
  const given = CONVENTIONS[checker.convention].readsStdin
    ? { stdin: paths.output }
    : { files: [...call.files, { name: OUTPUT, from: paths.output }] };
  const run = await jury.run(checker.program, { ...call, ...given }, turn);
  await discardOutput(run.output);
  return rulingOf(run, checker, stakes);
}
