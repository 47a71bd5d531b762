import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { z } from "zod";
import { bytesOf } from "../../files/tree.js";
import { isCodeOf } from "../../languages/layout.js";
import { resultSchema } from "../../resources/result-json.js";
import { submissionSchema } from "../../resources/submission-json.js";
import { LIMITS } from "../../rules/limits.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import {
  concludeWith,
  concludeWithheld,
  JSON_HELP,
  type ShownResult,
  type WithheldResult,
} from "../print-result.js";
import { printable } from "../printable.js";
import { listProgramFiles, loneSource, SOURCES_HELP } from "../program-files.js";
import { call, type Remote } from "../remote.js";
import { currentRemote } from "../saved-login.js";
import { chooseLanguage, LANGUAGE_HELP, readSource } from "../source.js";
import { type Terminal, terminalOf } from "../terminal.js";

const EXAMPLES = `
Sends it to the site of "assay login", or of ASSAY_SERVER and ASSAY_TOKEN, and waits.
Exits with 0 if it is accepted, 1 if it is not, and 2 if it could not be judged.
While a contest hides its results, it exits with 0 if it compiles and passes the samples.

Examples:
  assay submit two-coins solution.cpp
  assay submit stack Stack.h Stack.cpp
  assay submit stack ./my-project`;

const FIRST_WAIT_MS = 50;
const LONGEST_WAIT_MS = 1000;

const offered = z.object({
  languages: z.array(z.object({ id: z.string(), extensions: z.array(z.string()) })),
  obstacle: z.string().optional(),
});
const requirements = z.object({ requiredFiles: z.array(z.string()).optional() });
const waiting = submissionSchema.pick({ id: true, status: true, queuePosition: true, explaining: true });
const done = waiting.extend({ status: z.literal("done") });
const submission = z.union([
  waiting.extend({ status: waiting.shape.status.exclude(["done"]) }),
  done.extend(resultSchema.shape),
  done.extend({ withheld: z.literal(true), ...resultSchema.pick({ message: true, tests: true }).shape }),
]);

export function register(command: Command): void {
  command
    .argument("<problem>", "the problem's slug")
    .argument("<source...>", SOURCES_HELP)
    .option("--language <id>", LANGUAGE_HELP)
    .option(
      "--contest <slug>",
      "the contest that it must count in; without it, any that runs for you on the problem",
    )
    .option("--explain", "also wait for the smallest input that breaks it, or how its time grows")
    .option("--json", JSON_HELP)
    .addHelpText("after", EXAMPLES)
    .action(submit);
}

/** Of a folder it sends only what may be code or is required, and leaves the last word to the site. */
async function programAt(
  paths: readonly string[],
  slug: string,
  remote: Remote,
  languages: z.output<typeof offered>["languages"],
  named?: string,
): Promise<object> {
  const lone = await loneSource(paths);
  if (lone !== undefined) {
    const language = chooseLanguage(languages, lone, named);
    const main = lone === "-" ? undefined : basename(lone);
    return { language, main, source: (await readSource(lone)).toString("base64") };
  }
  const language = named && chooseLanguage(languages, "", named);
  const { requiredFiles = [] } = await call(
    remote,
    ["GET", `/problems/${encodeURIComponent(slug)}`],
    requirements,
  );
  const required = new Set(requiredFiles.map((name) => basename(name).toLowerCase()));
  const wanted = (await listProgramFiles(paths)).filter(
    ({ name }) =>
      required.has(basename(name).toLowerCase()) ||
      languages.some((each) => isCodeOf(name.replace(/\.txt$/i, ""), each)),
  );
  // Base64 is a third longer.
  if (wanted.reduce((sum, { size }) => sum + size, 0) > LIMITS.pastedBytes / 2)
    throw new Refusal("too_large", "program.tooLarge", { kib: LIMITS.sourceBytes / 1024 });
  const files = new Map<string, string>();
  for (const file of wanted) files.set(file.name, (await bytesOf(file)).toString("base64"));
  return { language, files: Object.fromEntries(files) };
}

async function submit(
  slug: string,
  paths: string[],
  options: { language?: string; contest?: string; explain?: boolean; json?: boolean },
  command: Command,
): Promise<void> {
  const terminal = terminalOf(command);
  const remote = await currentRemote();
  const { languages, obstacle = "" } = await call(remote, ["GET", "/languages"], offered);
  if (languages.length === 0)
    throw new Refusal("unavailable", "program.notOffered", { reason: printable(obstacle) });
  const body = {
    ...(await programAt(paths, slug, remote, languages, options.language)),
    encoding: "base64",
    contest: options.contest,
  };
  const {
    id,
    contest,
    notes = [],
  } = await call(
    remote,
    ["POST", `/problems/${encodeURIComponent(slug)}/submissions`, body],
    submissionSchema.pick({ id: true, contest: true }).extend({ notes: z.array(z.string()).optional() }),
  );
  for (const note of notes) terminal.tell(printable(note));
  if (contest) terminal.tell(message("bound.entered", { slug: printable(contest) }));
  const result = await follow(terminal, remote, id, options.explain);
  if ("withheld" in result) concludeWithheld(terminal, result, options.json);
  else concludeWith(terminal, result, options.json);
}

async function follow(
  { progress }: Terminal,
  remote: Remote,
  id: number,
  explain = false,
): Promise<ShownResult | WithheldResult> {
  const url = `${remote.server}/submissions/${id}`;
  try {
    for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 1.3, LONGEST_WAIT_MS)) {
      const latest = await call(remote, ["GET", `/submissions/${id}`], submission);
      if ("withheld" in latest) return { ...latest, url };
      if (latest.status === "done" && !(explain && latest.explaining)) return { ...latest, url };
      const place = latest.status === "queued" && latest.queuePosition;
      const status = place
        ? message("operations.place", { place })
        : message(latest.status === "done" ? "help.searching" : `site.verdict.${latest.status}`);
      progress(message("terminal.submit.waiting", { status, url }));
      await sleep(waitMs);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, "terminal.submit.lostTrack", { url, reason: error.reason });
  } finally {
    progress("");
  }
}
