import type { ShownCall } from "../../../rules/judging/shown-call.js";
import type { TestResult } from "../../../rules/judging/verdict.js";
import { groupedBy } from "../../../rules/lists.js";
import { type Message, message } from "../../../rules/message.js";

const MOST_ROWS = 50;

/** A judged test, or one input of a trial. */
type Called = Partial<Pick<TestResult, "title" | "verdict" | "call" | "difference" | "note" | "log">>;
type Row = Called & { readonly call: ShownCall };

interface CallTable {
  readonly rows: readonly Row[];
  readonly more: number;
  readonly anyExpected: boolean;
  /** Each is given once, with its call unless it is about several. */
  readonly hints: readonly { readonly text: Message; readonly about?: string }[];
  /** What each call printed. The first is unfolded, or that of the first failure. */
  readonly printed: readonly { readonly about: string; readonly log: string; readonly open: boolean }[];
}

const failed = ({ verdict }: Called): boolean => verdict !== undefined && verdict !== "AC";

/** As the view `submissions/calls` takes it. Nothing, unless the reader may see some call. */
export function callTable(tests: readonly Called[]): CallTable | undefined {
  const all = tests.flatMap(({ call, ...test }): Row[] => (call ? [{ ...test, call }] : []));
  if (all.length === 0) return undefined;
  const kept = new Set([...all.filter(failed), ...all.filter((row) => !failed(row))].slice(0, MOST_ROWS));
  const rows = all.filter((row) => kept.has(row));
  const remarks = rows.flatMap(({ call, difference, note }) =>
    [note, difference?.hint].flatMap((text) => (text ? { text, about: call.text } : [])),
  );
  const hints = [...groupedBy(remarks, ({ text }) => JSON.stringify(text)).values()].flatMap(
    ([first, other]) =>
      first ? { text: first.text, about: other || rows.length === 1 ? undefined : first.about } : [],
  );
  const printing = rows.filter(({ log }) => log);
  const unfolded = printing.find(failed) ?? printing[0];
  return {
    rows,
    more: all.length - rows.length,
    anyExpected: rows.some(({ call }) => call.expected),
    hints,
    printed: printing.map((row) => ({ about: row.call.text, log: row.log ?? "", open: row === unfolded })),
  };
}

/** In place of a message that names a function problem's test by its number. */
export function callHeadline({ verdict, call }: TestResult): Message {
  const named = message(`site.verdict.${verdict}`);
  return call
    ? message("callPage.failedOn", { verdict: named, call: call.text })
    : message("callPage.failedOnSecret", { verdict: named });
}
