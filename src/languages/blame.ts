import type { CrashSite } from "../rules/judging/help.js";
import { commonest } from "../rules/lists.js";
import type { SourceTexts } from "./source.js";

export const LINE_LENGTH = 300;

export type OwnLine = Pick<CrashSite, "file" | "line">;

/** Of a trace's own lines, innermost first. The stack runs out anywhere, so then the call that repeats is to blame. */
export function blamedLine(
  frames: readonly OwnLine[],
  source: SourceTexts,
  overflowed: boolean,
): (OwnLine & Pick<CrashSite, "code">) | undefined {
  const keys = frames.map(({ file, line }) => `${file}:${line}`);
  const frame = frames[overflowed ? keys.indexOf(commonest(keys) ?? "") : 0];
  const text = typeof source === "string" ? source : source.get(frame?.file ?? "");
  const code = frame && text?.split(/\r\n?|\n/)[frame.line - 1]?.trim();
  return code ? { ...frame, code: code.slice(0, LINE_LENGTH) } : undefined;
}
