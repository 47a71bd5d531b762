import { type Message, message, type Text } from "../message.js";

/** How a call ends. Values are spelt as the submission's language has them, and cut to a readable length. */
export interface ShownOutcome {
  readonly returns?: string;
  /** The name of an exception. */
  readonly raises?: string;
  /** The arguments that it left changed, such as `xs = [1, 2]`, where the problem compares them. */
  readonly leaves?: string;
}

/** A test of a function problem, as its reader sees it. It gives the test away. */
export interface ShownCall {
  readonly text: string;
  readonly expected?: ShownOutcome;
  /** Absent if the call did not end properly. */
  readonly got?: ShownOutcome;
}

/** For a cell of a table. */
export function outcomeText({ returns = "", raises, leaves }: ShownOutcome): Text {
  if (raises) return message("callPage.outcome.raises", { raises });
  if (!leaves) return returns;
  return returns ? message("callPage.outcome.leaves", { returns, leaves }) : leaves;
}

function deedOf(got: ShownOutcome | undefined): Message {
  if (!got) return message("callPage.did.fail");
  const { returns = "", raises, leaves } = got;
  if (raises) return message("callPage.did.raise", { raises });
  if (!leaves) return message("callPage.did.return", { returns });
  return returns
    ? message("callPage.did.both", { returns, leaves })
    : message("callPage.did.leave", { leaves });
}

/** What follows the call in "median([1, 2]) returned 2, expected 1.5". */
export function findingOnCall({ expected, got }: ShownCall): Message {
  const did = deedOf(got);
  if (!expected) return did;
  const { raises } = expected;
  return raises
    ? message("callPage.expectedRaise", { did, raises })
    : message("callPage.expected", { did, expected: outcomeText(expected) });
}

export function sentenceOnCall(call: ShownCall): Message {
  return message("callPage.sentence", { call: call.text, finding: findingOnCall(call) });
}
