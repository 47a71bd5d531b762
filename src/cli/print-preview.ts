import { message } from "../rules/message.js";
import { type Mark, previewSummary, type RejudgePreview } from "../rules/rejudge.js";
import { tableOf } from "./table.js";
import type { Terminal } from "./terminal.js";

export function printPreview({ say, print }: Terminal, preview: RejudgePreview): void {
  const shown = ({ verdict, score }: Mark): string => `${verdict} ${Number(score.toFixed(2))}`;
  const head = ["submissions.user", "rejudge.submission", "rejudge.before", "rejudge.after"];
  const rows = preview.changes.map(({ user, submission, before, after }) => [
    user,
    `#${submission}`,
    shown(before),
    shown(after),
  ]);
  if (rows.length > 0) print(tableOf([head.map((key) => say(message(key))), ...rows]));
  for (const sentence of previewSummary(preview)) print(sentence);
}
