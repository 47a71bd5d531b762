import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { byPosition, namedArguments, signatureFor } from "../../calls/arguments.js";
import { EXACTLY, sameValue } from "../../calls/equal.js";
import { exceptionIn, familyOf } from "../../calls/families.js";
import { type Call, type Named, NONE, type Outcome, type Value } from "../../calls/values.js";
import { writeOutcome } from "../../calls/write.js";
import { withTemporaryFile } from "../../files/temporary.js";
import { shortened } from "../../languages/logs.js";
import type { Batch, Execution, Program, RunLimits } from "../../languages/types.js";
import { message } from "../../rules/message.js";
import type { Signature } from "../../rules/problems/signature.js";
import { discardOutput } from "../../sandbox/output.js";
import type { Output, Turn } from "../../sandbox/types.js";
import type { Driver } from "./driver.js";
import { returnHint, slipHint } from "./hints.js";
import { type Reply, repliesIn, requestFor } from "./wire.js";

/** Replies are read on the event loop, so they are held to this whatever the problem allows. */
const MOST_REPLY_MIB = 8;
const LOG_BYTES = 4096;
const NOTHING: Output = { head: Buffer.alloc(0), bytes: 0 };

export interface CallerTerms {
  readonly driver: Driver;
  readonly functions: readonly Signature[];
  readonly language?: string;
  /** The other functions that the source's text shows. */
  readonly defined?: readonly string[];
  /** It is not yet known which exceptions are expected, so each is an outcome. */
  readonly anyException?: boolean;
}

function textOf(value: Value | undefined): string {
  return value?.kind === "string" ? value.value : "";
}

function outputOf(outcome: Outcome): Output {
  const head = Buffer.from(`${writeOutcome(outcome)}\n`);
  return { head, bytes: head.length };
}

/** The nearest of an exception's classes that the problem expects, by the problem's name for it. */
function expectedAmong(
  classes: readonly string[],
  { raises = [] }: Signature,
  language: string,
): string | undefined {
  const expected = new Map(raises.map((name) => [exceptionIn(familyOf(language), name), name]));
  return classes.map((name) => expected.get(name)).find(Boolean);
}

function withoutEnding(log: string): string {
  return log.replace(/\n?\[(exit \d+|SIG\w+)\]$/, "");
}

/** What a driver is to read, and the calls as it gets them. Refuses a call that fits no function. */
export function requestOf(
  calls: readonly Call[],
  { driver, functions }: CallerTerms,
): { mark: string; text: string; placed: Call[] } {
  const mark = randomBytes(8).toString("hex");
  const placed = calls.map((call) => {
    const signature = signatureFor(call, functions);
    return driver.keywords ? call : byPosition(call, signature);
  });
  return { mark, text: requestFor(mark, placed), placed };
}

/** Makes calls of a program that was compiled with its driver. Each execution's output is the outcome's text. */
export class Caller {
  constructor(
    private readonly program: Pick<Program, "run">,
    private readonly terms: CallerTerms,
  ) {}

  /**
   * Makes the first call, and as many of the next as one process gets through. A call is blamed for a
   * process's end only if it was the first, and none counts from a process that passed a limit.
   */
  async batch(wanted: readonly Call[], limits: RunLimits, turn?: Turn): Promise<Batch> {
    const calls = this.terms.driver.batches ? wanted : wanted.slice(0, 1);
    const { mark, text, placed } = requestOf(calls, this.terms);
    const terms = { ...limits, outputLimitMiB: MOST_REPLY_MIB, fileName: undefined };
    const ran = await withTemporaryFile(text, (path) => this.program.run(path, terms, turn));
    const { head, path } = ran.output;
    const written = String(await (path ? readFile(path) : head));
    await discardOutput(ran.output);
    const { replies, stray } = repliesIn(written, mark);
    const log = shortened([stray.trim(), ran.log].filter(Boolean).join("\n"), LOG_BYTES);
    const run = { ...ran, log, output: NOTHING };

    const made = replies.slice(0, calls.length);
    if (made.length === 0 || (ran.verdict && ran.verdict !== "RE")) {
      if (calls.length > 1 && written.includes(mark))
        return this.batch(calls.slice(0, Math.max(1, Math.min(made.length, calls.length - 1))), limits, turn);
      const failure = ran.verdict
        ? run
        : { ...run, verdict: "RE" as const, cause: message("call.hint.exit") };
      return { executions: [failure], alone: true };
    }
    const alone = calls.length === 1;
    // Each is charged for the process's start, as it would be alone.
    const startMs = Math.max(0, ran.timeMs - made.reduce((sum, { ms }) => sum + ms, 0));
    const executions = made.map((reply, index) => {
      const timeMs = alone ? ran.timeMs : Math.min(ran.timeMs, Math.ceil(startMs + reply.ms));
      const own = { ...run, timeMs, wallMs: ran.wallMs / made.length, cause: alone ? ran.cause : undefined };
      return this.#meaningOf(reply, placed[index] as Call, own);
    });
    return { executions, alone };
  }

  async many(
    calls: readonly Call[],
    limits: RunLimits,
    turn?: Turn,
    enough?: (execution: Execution, index: number) => boolean,
  ): Promise<Execution[]> {
    const all: Execution[] = [];
    while (all.length < calls.length) {
      for (const execution of (await this.batch(calls.slice(all.length), limits, turn)).executions) {
        all.push(execution);
        if (enough?.(execution, all.length - 1)) return all;
      }
    }
    return all;
  }

  #meaningOf({ kind, values }: Reply, call: Call, run: Execution): Execution {
    const { driver, functions, language = "", defined, anyException } = this.terms;
    const signature = signatureFor(call, functions);
    const [first = NONE, ...rest] = values;
    const log = withoutEnding(run.log);
    const ended = { ...run, log, verdict: undefined, cause: undefined };
    if (kind === "raise") {
      const classes = values.map(textOf);
      const exception = anyException ? classes[0] : expectedAmong(classes, signature, language);
      if (exception) return { ...ended, output: outputOf({ kind: "raises", exception }) };
      const output = outputOf({ kind: "raises", exception: textOf(first).replace(/\s/g, "") || "Exception" });
      return { ...ended, output, verdict: "RE", cause: run.cause ?? message("language.cause.exception") };
    }
    if (kind !== "return") {
      const slip = textOf(first);
      return {
        ...ended,
        verdict: slip === "tooLarge" ? "OLE" : "RE",
        cause: slipHint(slip, signature, defined, driver.head?.(signature, language)),
      };
    }
    const given = namedArguments(call, signature);
    const changed = rest.flatMap((index, at): Named[] => {
      const [name, before] = (at % 2 === 0 && index.kind === "int" && given[Number(index.value)]) || [];
      const after = rest[at + 1];
      return name && before && after && !sameValue(before, after, EXACTLY) ? [[name, after]] : [];
    });
    return {
      ...ended,
      cause: returnHint(signature, { value: first, changed, printed: log !== "" }),
      output: outputOf({ kind: "returns", value: first, changed: signature.changes ? changed : [] }),
    };
  }
}
