import type { Call, Outcome } from "../../../../calls/values.js";
import { answerCalls } from "../../../../judge/functions/reference.js";
import { compilerFor } from "../../../../judge/included.js";
import { type Message, message } from "../../../../rules/message.js";
import { authorProgramsOf } from "../../../../rules/problems/authoring/programs.js";
import type { JuryProgram } from "../../../../rules/problems/jury.js";
import type { ProblemSpec, TestCase } from "../../../../rules/problems/problem.js";
import type { Site } from "../../../site.js";
import type { ListName } from "./listed.js";

export interface WantedCall {
  readonly call: Call;
  readonly list: ListName;
  /** A call that is too long for its box has none. */
  readonly line?: number;
  /** The test that it is already. */
  readonly was?: TestCase;
}

export type SolvedCall = WantedCall & { readonly outcome: Outcome };

export function placeOfCall({ list, line, was }: WantedCall): Message | string {
  if (!line) return was?.name ?? "";
  return message("callPage.error.line", { list: message(`callPage.edit.${list}`), line: String(line) });
}

/** A package may have chosen otherwise than the outcomes would, and that choice stays. */
function chosenArguments(
  { functions = [] }: ProblemSpec,
  calls: readonly WantedCall[],
): string[] | undefined {
  const isChosen = functions.some(({ changes, mayChange, result }) =>
    result === "none" ? mayChange : changes,
  );
  const called = functions.filter(({ name }) => calls.some(({ call }) => call.name === name));
  return isChosen ? called.flatMap(({ name, changes }) => (changes ? name : [])) : undefined;
}

/** Students write in the solution's language, until the author chooses others. */
function languagesWith(spec: ProblemSpec, { language }: JuryProgram): ProblemSpec["languages"] {
  const was = authorProgramsOf(spec).solver?.language;
  return spec.languages?.join() === was ? [language] : spec.languages;
}

/** Runs a reference solution on the calls. Gives the problem with that solution and its functions, but the old tests. */
export async function answered(
  { blobs, pool }: Site,
  spec: ProblemSpec,
  solver: JuryProgram,
  calls: readonly WantedCall[],
): Promise<{ spec: ProblemSpec; solved: SolvedCall[] }> {
  const files = Object.fromEntries(await blobs.readEach(Object.entries(solver.files)));
  const { functions, outcomes } = await answerCalls(
    { ...solver, files },
    calls.map(({ call }) => call),
    compilerFor({ included: spec.included }, await pool.runner(), blobs),
    {
      ...spec,
      checkArguments: chosenArguments(spec, calls),
      placeOf: (index) => placeOfCall(calls[index] as WantedCall),
    },
  );
  const module = await pool.moduleOfPrograms({ ...authorProgramsOf(spec), solver: { ...solver, functions } });
  return {
    spec: { ...spec, functions, module, languages: languagesWith(spec, solver) },
    solved: calls.map((call, index) => ({ ...call, outcome: outcomes[index] as Outcome })),
  };
}
