import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compare } from "../../dist/src/rules/judging/compare/compare.js";

const OUTPUT_BYTES = 64 * 1024 * 1024;
const RUNS = 5;

const LINES = Array.from({ length: 50_000 }, (_, n) => `${(n * 7919) % 200_003} ${(n * 104_729) % 1009}`);
const textOf = (lines, lineEnd) => lines.join(lineEnd) + lineEnd;
const COPIES = Math.ceil(OUTPUT_BYTES / textOf(LINES, "\n").length);

const CASES = [
  { name: "identical", block: textOf(LINES, "\n"), right: true },
  { name: "with CRLF", block: textOf(LINES, "\r\n"), right: true },
  { name: "by lines, with CRLF", block: textOf(LINES, "\r\n"), right: true, lines: "trimmed" },
  { name: "wrong throughout", block: textOf(LINES.toReversed(), "\n"), right: false },
];

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Reading and checking a 64 MiB output, against `wc -w` on the same file. */
export default async function measure() {
  const folder = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const [answer, output] = [join(folder, "answer"), join(folder, "output")];
  try {
    writeFileSync(answer, textOf(LINES, "\n").repeat(COPIES));
    return CASES.map(({ name, block, right, lines }) => {
      writeFileSync(output, block.repeat(COPIES));
      const check = () => {
        const difference = compare(readFileSync(answer), readFileSync(output), {
          caseSensitive: true,
          lines,
        });
        if (!difference !== right) throw new Error(`The output ${name} was misjudged.`);
      };
      const runs = Array.from({ length: RUNS }, () => ({
        ours: milliseconds(check),
        theirs: milliseconds(() => execFileSync("wc", ["-w", output])),
      }));
      return {
        name: `Check a 64 MiB output, ${name} (against wc -w)`,
        measured: median(runs.map((run) => run.ours)),
        baseline: median(runs.map((run) => run.theirs)),
        unit: "ms",
        target: 2,
      };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
