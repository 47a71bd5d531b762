import { type AnyPattern, inputsOfAny } from "../../../../patterns/any.js";
import type { PatternInputs } from "../../../../patterns/inputs.js";
import { message } from "../../../../rules/message.js";
import { Refusal } from "../../../../rules/refusal.js";
import { deleteDisputes, disputedInputs } from "../../../../store/judging/disputes.js";
import { saveExplanation } from "../../../../store/judging/explanations.js";
import { shownInputsOf, vouchFor } from "../../../../store/judging/shown-inputs.js";
import type { Site } from "../../../site.js";

function fits(inputs: PatternInputs, input: string): boolean {
  try {
    inputs.tidy(Buffer.from(input));
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/**
 * Takes back the counterexamples that a saved pattern refuses, with the reports on them, and counts them. Each of
 * those programs is searched again when it is next looked at. The other counterexamples are no longer a guess.
 */
export function withdrawIllegal({ db }: Site, problemId: number, pattern: AnyPattern): number {
  const inputs = inputsOfAny(pattern);
  return db.transaction(() => {
    for (const input of disputedInputs(db, problemId))
      if (!fits(inputs, input)) deleteDisputes(db, problemId, input);
    let count = 0;
    for (const { submissionId, input } of shownInputsOf(db, problemId)) {
      if (input !== null && fits(inputs, input)) vouchFor(db, submissionId);
      else {
        const explanation = { whyNone: message("patternPage.withdrawnNote") };
        saveExplanation(db, submissionId, { explanation, fromTests: false });
        if (input !== null) count++;
      }
    }
    return count;
  });
}
