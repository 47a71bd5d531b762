import { withPath } from "../../files/temporary.js";
import type { JuryCall } from "../../languages/types.js";
import { MIB } from "../../rules/limits.js";
import type { Checker } from "../../rules/problems/jury.js";
import { discardOutput } from "../../sandbox/output.js";
import type { Turn } from "../../sandbox/types.js";
import type { Jury } from "../jury.js";
import { ANSWER, type CheckedProgram, INPUT, OUTPUT, type Stakes } from "./convention.js";
import { conventionOf, hydroEnvironment } from "./hydro.js";
import { type Ruling, rulingOf } from "./ruling.js";

const TIME_LIMIT_MS = 30_000;
const OUTPUT_BYTES = 8 * MIB;

type TestPaths = Readonly<Record<"input" | "answer", string>>;

/** How a checker or interactor is called on a test, apart from the output that it is to judge. */
export function callOf(
  checker: Omit<Checker, "program">,
  { input, answer }: TestPaths,
  stakes: Stakes,
  submission?: CheckedProgram,
): JuryCall & Required<Pick<JuryCall, "files">> {
  const { args: argsFor, keep = [], names, takesOwnArgs } = conventionOf(checker);
  const usual = takesOwnArgs && checker.args.length > 0 ? [] : argsFor(stakes);
  return {
    ...(checker.scores === "hydro"
      ? { args: usual, env: hydroEnvironment(checker.args, submission) }
      : { args: [...usual, ...checker.args] }),
    files: [
      { name: names?.input ?? INPUT, from: input },
      { name: names?.answer ?? ANSWER, from: answer },
    ],
    keep,
    timeLimitMs: Math.max(TIME_LIMIT_MS, checker.timeLimitMs ?? 0),
    outputBytes: Math.max(OUTPUT_BYTES, (checker.outputMiB ?? 0) * MIB),
  };
}

export function runChecker(
  checker: Checker,
  paths: TestPaths & { readonly output: string },
  stakes: Stakes & { readonly submission?: CheckedProgram },
  jury: Jury,
  turn?: Turn,
): Promise<Ruling> {
  const { readsStdin, names = {} } = conventionOf(checker);
  const { submission } = stakes;
  const call = callOf(checker, paths, stakes, submission);

  async function runWith(...more: typeof call.files): Promise<Ruling> {
    const files = [...call.files, ...more];
    const given = readsStdin
      ? { files, stdin: paths.output }
      : { files: [...files, { name: names.output ?? OUTPUT, from: paths.output }] };
    const run = await jury.run(checker.program, { ...call, ...given }, turn);
    await discardOutput(run.output);
    return rulingOf(run, checker, stakes);
  }

  const { source: name } = names;
  // An output that is handed in is its own source.
  return name ? withPath(submission?.source ?? paths.output, (from) => runWith({ name, from })) : runWith();
}
