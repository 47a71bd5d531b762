import { escapeText } from "entities";
import { sampleLabelIn } from "../statements/headings.js";
import { fenced } from "../statements/markdown.js";

/** Markup for a sample that cannot be judged, and so stays in the statement. */
export function sampleAsText(
  format: "html" | "mixed",
  language: string,
  number: string | number,
  input: string,
  answer: string,
): string {
  const sides = [
    ["input", input],
    ["output", answer],
  ] as const;
  return sides
    .filter(([, text]) => text.trim() !== "")
    .map(([side, text]) => {
      const label = `${sampleLabelIn(language, side)} ${number}`;
      // A blank first line is part of the data.
      const data = text.replace(/^\n/, " \n");
      return format === "html"
        ? `<p><b>${label}</b></p><pre>${escapeText(data)}</pre>`
        : `\n**${label}**\n\n${fenced(data)}\n`;
    })
    .join("");
}
