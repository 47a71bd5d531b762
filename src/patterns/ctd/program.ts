import type { JuryProgram } from "../../rules/problems/jury.js";

/** A language for validators only. Assay interprets it itself, so it is in no table of languages. */
export const CTD = {
  id: "checktestdata",
  name: "Checktestdata",
  extensions: [".ctd"],
  starter: "INT(1, 100000, n) NEWLINE\nREP(n, SPACE)\n  INT(1, 10^9)\nEND\nNEWLINE\n",
  timeFactor: 1,
  extraMs: 0,
  extraMemoryMiB: 0,
} as const;

export function isCtd({ language }: Pick<JuryProgram, "language">): boolean {
  return language === CTD.id;
}
