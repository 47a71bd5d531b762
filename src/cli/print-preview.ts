import { type Mark, previewSummary, type RejudgePreview } from "../rules/judging/rejudge.js";
import { message } from "../rules/message.js";
import { printable } from "./printable.js";
import { tableOf } from "./table.js";
import type { Terminal } from "./terminal.js";

export function printPreview(terminal: Terminal, preview: RejudgePreview): void {
  const shown = ({ verdict, score }: Mark): string => `${verdict} ${Number(score.toFixed(2))}`;
  const head = ["submissions.user", "rejudge.submission", "rejudge.before", "rejudge.after"];
  const rows = preview.changes.map(({ user, submission, before, after }) => [
    printable(user),
    `#${submission}`,
    shown(before),
    shown(after),
  ]);
  if (rows.length > 0) terminal.print(tableOf([head.map((key) => terminal.say(message(key))), ...rows]));
  for (const sentence of previewSummary(preview)) terminal.print(sentence);
}
