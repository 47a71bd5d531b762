import { readFile } from "node:fs/promises";
import { type Data, withPath } from "../files/temporary.js";
import { compare } from "../rules/judging/compare/compare.js";
import type { Difference } from "../rules/judging/verdict.js";
import { type Message, message } from "../rules/message.js";
import type { Comparison, Digest, ProblemSpec, TestSettings } from "../rules/problems/problem.js";
import type { Output, Turn } from "../sandbox/types.js";
import type { CheckedProgram, Stakes } from "./checkers/convention.js";
import type { Ruling } from "./checkers/ruling.js";
import { runChecker } from "./checkers/run-checker.js";
import { judgeOutcome } from "./functions/judge-outcome.js";
import type { Comparer } from "./tools.js";

/** A test, or any other input with its answer. Each is a blob, or the bytes themselves. */
export interface AnsweredInput extends TestSettings, Stakes {
  readonly input: Digest | Uint8Array;
  readonly answer: Digest | Uint8Array;
  readonly submission?: CheckedProgram;
}

/** A file's path, the bytes themselves, or what a run printed. */
type Judged = Data | Output;

function dataOf(output: Judged): Data {
  return typeof output === "string" || output instanceof Uint8Array ? output : (output.path ?? output.head);
}

/** The start of a long output, up to where a token may have been cut. */
function wholeTokensAtStart(output: Judged): Buffer | undefined {
  if (typeof output === "string" || output instanceof Uint8Array || !output.path) return undefined;
  const { head } = output;
  return head.subarray(0, Math.max(head.lastIndexOf("\n"), head.lastIndexOf(" "), 0));
}

async function differenceIn(
  output: Judged,
  answer: AnsweredInput["answer"],
  comparison: Comparison,
  comparer: Comparer,
): Promise<Difference | undefined> {
  const against = async (data: Data, how: Comparison): Promise<Difference | undefined> =>
    typeof answer === "string"
      ? comparer.compareOutput(answer, data, how)
      : compare(answer, typeof data === "string" ? await readFile(data) : data, how);
  // A wrong token is reported before any fault of layout, so one near the start spares reading a flood.
  const start = wholeTokensAtStart(output);
  const early = start && (await against(start, { ...comparison, spaceSensitive: false, lines: undefined }));
  return early?.actual.token ? early : against(dataOf(output), comparison);
}

/** Decides every output: by the problem's checker, or else its comparison. A checker's fault is thrown. */
export async function judgeOutput(
  question: AnsweredInput,
  output: Judged,
  spec: Pick<ProblemSpec, "comparison" | "checker" | "functions">,
  comparer: Comparer,
  turn?: Turn,
): Promise<Ruling> {
  if (!spec.checker) {
    const comparison = question.comparison ?? spec.comparison;
    if (spec.functions) {
      const stored = async (file: AnsweredInput["input"]): Promise<string> =>
        String(typeof file === "string" ? await comparer.blobs.read(file) : Buffer.from(file));
      const data = dataOf(output);
      const got = String(typeof data === "string" ? await readFile(data) : Buffer.from(data));
      const [input, answer] = await Promise.all([stored(question.input), stored(question.answer)]);
      const language = question.submission?.language;
      return judgeOutcome({ input, answer, output: got, language }, spec.functions, comparison);
    }
    const difference = await differenceIn(output, question.answer, comparison, comparer);
    return difference ? { verdict: "WA", difference } : { verdict: "AC" };
  }
  const checker = { ...spec.checker, args: question.checkerArgs ?? spec.checker.args };
  const stored = (file: AnsweredInput["input"]): Data =>
    typeof file === "string" ? comparer.blobs.path(file) : file;
  return withPath(stored(question.input), (input) =>
    withPath(stored(question.answer), (answer) =>
      withPath(dataOf(output), (path) =>
        runChecker(checker, { input, answer, output: path }, question, comparer.jury, turn),
      ),
    ),
  );
}

/** Why an output is not right, in a sentence that may give the answer away. Nothing if it is right. */
export function objectionIn(ruling: Ruling): Message | undefined {
  const { verdict, difference, staffFeedback, feedback = staffFeedback } = ruling;
  if (verdict === "AC") return undefined;
  return (
    difference?.summary ?? (feedback ? message("checker.says", { feedback }) : message("checker.rejects"))
  );
}
