import { type Mark, previewSummary, type RejudgePreview } from "../rules/judging/rejudge.js";
import { printTable } from "./table.js";
import type { Terminal } from "./terminal.js";

export function printPreview(terminal: Terminal, preview: RejudgePreview): void {
  const shown = ({ verdict, score }: Mark): string => `${verdict} ${Number(score.toFixed(2))}`;
  const head = ["submissions.user", "rejudge.submission", "rejudge.before", "rejudge.after"];
  const rows = preview.changes.map(({ user, submission, before, after }) => [
    user,
    `#${submission}`,
    shown(before),
    shown(after),
  ]);
  if (rows.length > 0) printTable(terminal, head, rows);
  for (const sentence of previewSummary(preview)) terminal.print(sentence);
}
