import { isRefusal, Refusal } from "../rules/refusal.js";
import { Reader } from "./read.js";
import type { Call } from "./values.js";

export const MOST_CALLS = 2000;

/** What stands around a call that was copied from a session, a script or a test. */
const PROMPT = />>>|assert\s/y;
const PRINTING = /(?:print|console\.log)\(\s*(?=[\p{L}_$][\p{L}\p{N}_$]*\()/uy;
const END_OF_LINE = /[^\S\n]*[;,]?[^\S\n]*(?:(?:#|\/\/)(.*))?(?:\n|$)/y;
const STATED_RESULT = /^(==?|->|=>|→|is\b|raises\b|returns\b)/;

export interface ListedCall {
  /** Where it starts, from 1. */
  readonly line: number;
  readonly call: Call;
  /** What follows it on its line. It may well state the result, so it is not for students. */
  readonly comment?: string;
}

function nextCall(reader: Reader): Omit<ListedCall, "line"> {
  reader.match(PROMPT);
  const isPrinted = reader.match(PRINTING);
  const call = reader.call();
  if (isPrinted && !reader.take(")")) throw reader.unexpected("unclosed", { close: ")" });
  END_OF_LINE.lastIndex = reader.at;
  const end = END_OF_LINE.exec(reader.text);
  if (!end) throw reader.unexpected(STATED_RESULT.test(reader.ahead()) ? "statedResult" : "leftOver");
  reader.at = END_OF_LINE.lastIndex;
  const comment = end[1]?.trim();
  return comment ? { call, comment } : { call };
}

/** One call a line, or over several while a bracket is open. Refuses a bad one with its line and cause. */
export function readCallList(text: string): ListedCall[] {
  const reader = new Reader(text.replace(/\r\n?/g, "\n"));
  const calls: ListedCall[] = [];
  let [line, counted] = [1, 0];
  while (reader.peek()) {
    if (calls.length === MOST_CALLS) throw new Refusal("too_large", "call.bad.tooMany", { most: MOST_CALLS });
    line += reader.text.slice(counted, reader.at).split("\n").length - 1;
    counted = reader.at;
    try {
      calls.push({ line, ...nextCall(reader) });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      throw new Refusal(error.code, "call.onLine", { line: String(line), reason: error.reason });
    }
  }
  return calls;
}
