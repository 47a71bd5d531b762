import { type Message, message } from "../rules/message.js";
import type { Measurement } from "../sandbox/types.js";
import { plainText } from "./logs.js";

/** The names under `language.cause` in the catalogues that the table may use. */
export const CAUSES = [
  "assertion",
  "badAccess",
  "badIndex",
  "badNumber",
  "badSize",
  "compileMemory",
  "corruptedMemory",
  "divisionByZero",
  "endOfInput",
  "exception",
  "file",
  "hugeGlobals",
  "missingKey",
  "missingModule",
  "noMain",
  "nullValue",
  "outOfMemory",
  "process",
  "python2",
  "recursionLimit",
  "stackOverflow",
  "threads",
  "unknownName",
  "valueCount",
] as const;
type Cause = (typeof CAUSES)[number];

interface CauseRule {
  readonly cause: Cause;
  readonly signal?: string;
  readonly pattern: RegExp;
}

const BY_SIGNAL: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: "language.cause.badAccess",
  SIGBUS: "language.cause.badAccess",
  SIGFPE: "language.cause.arithmetic",
  SIGABRT: "language.cause.aborted",
  SIGILL: "language.cause.trap",
  SIGTRAP: "language.cause.trap",
  SIGSYS: "language.cause.forbidden",
  SIGXFSZ: "language.cause.disk",
};

/** The first rule that fits a command that failed. */
export function matchingCause(rules: readonly CauseRule[], ending: Measurement): Cause | undefined {
  const stderr = plainText(ending.stderr);
  return rules.find(({ signal, pattern }) => (!signal || signal === ending.signal) && pattern.test(stderr))
    ?.cause;
}

export function causeMessage(cause: Cause): Message {
  return message(`language.cause.${cause}`);
}

/** What can be said from the way it ended alone. The exit status is left out, because a program chooses it. */
export function generalCause({ signal }: Measurement): Message {
  return message(signal ? (BY_SIGNAL[signal] ?? "language.cause.signal") : "language.cause.exitStatus");
}
