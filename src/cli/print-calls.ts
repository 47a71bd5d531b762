import type { Say } from "../resources/catalogue.js";
import type { ResultJson } from "../resources/result-json.js";
import { outcomeText, type ShownOutcome } from "../rules/judging/shown-call.js";
import { message } from "../rules/message.js";
import { indented } from "./printable.js";
import { tableOf } from "./table.js";

const MOST_ROWS = 20;
/** Three wider cells would not fit a terminal's line. */
const WIDEST_CELL = 32;

/** The calls that the reader may see, with the hints, and what the first failing one printed. Empty if there is none. */
export function callsText(tests: ResultJson["tests"], say: Say): string {
  const all = tests.flatMap(({ call, ...test }) => (call ? { ...test, call } : []));
  const failing = all.filter(({ verdict }) => verdict !== "AC");
  if (failing.length === 0) return "";
  const shown = all.length > MOST_ROWS ? failing.slice(0, MOST_ROWS) : all;
  const cell = (outcome?: ShownOutcome): string => (outcome ? say(outcomeText(outcome)) : "");
  const [named, ...labels] = ["callPage.call", "callPage.expectedValue", "callPage.got"].map((key) =>
    say(message(key)),
  );
  const rows = shown.map(({ verdict, call }) => [verdict, call.text, cell(call.expected), cell(call.got)]);
  const stacked = ([verdict, text, ...values]: string[]): string =>
    `${verdict}  ${text}\n${indented(tableOf(values.map((value, index) => [labels[index] ?? "", value])))}`;
  const hints = new Set(
    failing.flatMap(({ note, difference }) => [note ?? [], difference?.hint ?? []].flat()),
  );
  const printing = failing.find(({ log }) => log?.trim());
  return [
    rows.flat().some(({ length }) => length > WIDEST_CELL)
      ? rows.map(stacked).join("\n")
      : tableOf([["", named ?? "", ...labels], ...rows]),
    ...(all.length > shown.length
      ? [say(message("callPage.more", { count: all.length - shown.length }))]
      : []),
    ...[...hints].map((hint) => say(message("terminal.hint", { hint }))),
    ...(printing?.log
      ? [`${say(message("callPage.printedDuring"))} ${printing.call.text}\n${indented(printing.log)}`]
      : []),
  ].join("\n");
}
