// A runner is the code in `languages/` that drives a framework, in the submission's own process.
//
// Before the submission's code runs, it reads its standard input and puts an empty one in its place:
//   MARK        new for each process, so that nothing a submission prints can pass for a report
//   list | run
//   NAME…       a line each: the files to list, or the ids of the tests to run
//
// It writes lines of `MARK EVENT FIELD…` to standard output. Names and fields are UTF-8 in hex.
//   found ID FILE PLACE TITLE CONTEXT      a test. PLACE is its line; Java gives its class and method
//   unlisted WHY                           the tests could not be loaded
//   ended ID OUTCOME SAID [PRINTED TOOK]   it may end after any test, and the rest go to a new process
//   broken WHY                             the framework itself does not start
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { withPath } from "../../files/temporary.js";
import type { Execution, Program, RunLimits } from "../../languages/types.js";
import { FRAMEWORKS, type FrameworkId } from "../../rules/problems/unit-tests/frameworks.js";
import { Refusal } from "../../rules/refusal.js";
import { discardOutput } from "../../sandbox/output.js";
import type { Turn } from "../../sandbox/types.js";

export interface Exchange {
  readonly execution: Execution;
  /** The fields of each report of this event, in order. */
  reports(event: "found" | "unlisted" | "ended"): string[][];
}

export interface Order {
  readonly framework: FrameworkId;
  readonly verb: "list" | "run";
  readonly names: readonly string[];
}

export async function exchange(
  program: Program,
  { framework, verb, names }: Order,
  given: RunLimits,
  turn?: Turn,
): Promise<Exchange> {
  const mark = randomUUID();
  const request = [mark, verb, ...names.map((name) => Buffer.from(name).toString("hex")), ""].join("\n");
  const libraries = [...(given.libraries ?? []), ...(framework === "pytest" ? [framework] : [])];
  const limits = { ...given, libraries, fileName: undefined };
  const execution = await withPath(Buffer.from(request), (path) => program.run(path, limits, turn));
  const { output } = execution;
  const written = output.path
    ? await readFile(output.path).finally(() => discardOutput(output))
    : output.head;
  // A line without its end was cut short.
  const lines = written.toString("latin1").split("\n").slice(0, -1);
  const reports = (event: string): string[][] =>
    lines
      .filter((line) => line.startsWith(`${mark} ${event} `))
      .map((line) => line.split(" ").slice(2))
      .map((fields) => fields.map((digits) => Buffer.from(digits, "hex").toString()));
  const [[reason] = []] = reports("broken");
  if (reason !== undefined)
    throw new Refusal("unavailable", "framework.unavailable", {
      framework: FRAMEWORKS[framework].name,
      reason,
    });
  return { execution, reports };
}
