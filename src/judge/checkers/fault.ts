import { type Message, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";

/** A checker or interactor went wrong. No submission is to blame, and judging it again would end the same way. */
export class JuryFault extends Refusal {
  constructor(
    /** Fit for a student to read. */
    readonly summary: Message,
    /** What the program said, which may give an answer away. */
    readonly words = "",
  ) {
    super("unavailable", words ? "checker.fault.saying" : "checker.fault.silent", { summary, words });
  }
}

/** Says on which test a fault of `work` happened. */
export async function namingTest<Value>(test: string, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof JuryFault)) throw error;
    throw new JuryFault(message("checker.fault.onTest", { test, summary: error.summary }), error.words);
  }
}
