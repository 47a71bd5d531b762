import type { Command } from "commander";
import { DEFAULT_SECONDS, type Hardening, hardeningSummary } from "../rules/judging/hardening.js";
import { message } from "../rules/message.js";
import { printable } from "./printable.js";
import { tableOf } from "./table.js";
import { type Terminal, wholeNumber } from "./terminal.js";

export function withHardeningOptions(command: Command): Command {
  return command
    .option("--seed <n>", "the seed of all inputs (default: a new one each time)", wholeNumber)
    .option(
      "--seconds <n>",
      "seconds of work after the first round, for all programs together; waiting does not count",
      wholeNumber,
      DEFAULT_SECONDS,
    );
}

/** Which input breaks which program. `names` go with the tests, in their order. */
export function printHardening<Program>(
  { say, print }: Terminal,
  hardening: Hardening<Program>,
  names: readonly string[],
  label: (program: Program) => string,
): void {
  const head = ["tests.input", "harden.breaks", "harden.verdict"].map((key) => say(message(key)));
  const rows = hardening.tests.flatMap(({ breaks }, index) =>
    breaks.map(({ program, verdict }, row) =>
      [row === 0 ? (names[index] ?? "") : "", label(program), verdict].map(printable),
    ),
  );
  if (rows.length > 0) print(`${tableOf([head, ...rows])}\n`);
  for (const sentence of hardeningSummary(hardening)) print(sentence);
  for (const program of hardening.undecided) print(`  ${printable(label(program))}`);
  print(message("harden.seed", { seed: String(hardening.seed) }));
}
