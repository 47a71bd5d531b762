import type { Command } from "commander";
import { courseNamed } from "../../actions/courses/names.js";
import { importProblems } from "../../actions/problems/importing/import.js";
import { onceStudied } from "../../actions/problems/importing/publish.js";
import { saveTestlib } from "../../actions/problems/importing/testlib.js";
import { importJson } from "../../resources/import-json.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { type Message, message } from "../../rules/message.js";
import { type ImportResult, publishableSlugs, summaryOf } from "../../rules/problems/imports.js";
import { prospectMessage } from "../../rules/problems/prospects.js";
import { addImportLimits, type ImportLimitOptions, importLimitsOf } from "../import-limits.js";
import { interruptibly } from "../interrupt.js";
import { printable } from "../printable.js";
import { withSite } from "../site.js";
import { EXIT_NO, readArgumentFile, type Terminal, terminalOf } from "../terminal.js";

/** A running site learns the patterns that take longer. */
const PATIENCE_MS = 10_000;

interface Options extends ImportLimitOptions {
  readonly json?: boolean;
  readonly publish?: boolean;
  readonly draft?: boolean;
  readonly replace?: boolean;
  readonly slug?: string;
  readonly course?: string;
  readonly trustCode?: boolean;
  readonly testlib?: string;
}

function printResult({ say, print, tell, progress }: Terminal, result: ImportResult): void {
  progress("");
  const line = printable(say(summaryOf(result)));
  if (result.outcome === "refused") tell(line);
  else for (const text of [line, ...result.notes.map((note) => `  ${printable(say(note))}`)]) print(text);
}

function prospectLine(result: ImportResult): Message[] {
  if (result.outcome === "refused" || !result.prospect) return [];
  const { slug, prospect } = result;
  const text = prospect === "learning" ? message("patternPage.later", { slug }) : prospectMessage(prospect);
  return [message("package.inFile", { file: slug, reason: text })];
}

async function runImport(path: string, options: Options, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  const { say } = terminal;
  const { json, publish, draft, replace, slug, course, trustCode, testlib } = options;
  const header = testlib && { name: testlib, bytes: await readArgumentFile(testlib) };

  await interruptibly((signal) =>
    withSite(
      terminal.dataFolder,
      async (site) => {
        if (header) await saveTestlib(site, OPERATOR, [header]);
        const imported = await importProblems(site, OPERATOR, {
          path,
          publish,
          draft,
          replace,
          slug,
          course: course && (await courseNamed(site, course)).slug,
          trustCode,
          signal,
          onProgress: (progress) =>
            terminal.progress(
              message("import.progress.line", { ...progress, name: printable(progress.name) }),
            ),
          onResult(result): void {
            if (result.outcome === "refused") process.exitCode = EXIT_NO;
            if (!json || result.outcome === "refused") printResult(terminal, result);
          },
        });
        terminal.progress(message("study.learning"));
        const report = await onceStudied(site, imported, PATIENCE_MS);
        terminal.progress("");
        if (json) terminal.printJson(importJson(report, say));
        else
          for (const note of [...report.results.flatMap(prospectLine), ...report.notes])
            terminal.print(printable(say(note)));
        const slugs = publishableSlugs(report.results).join(" ");
        if (slugs && !json && !draft) terminal.tell(message("import.publish.command", { slugs }));
      },
      { importLimits: importLimitsOf(options) },
    ),
  );
}

export function register(command: Command): void {
  command
    .argument(
      "<path>",
      "an ICPC, Polygon, Hydro, DMOJ, SYZOJ or UOJ package, an FPS file, or inputs and outputs; zipped or not",
    )
    .option("--json", "print the result as JSON")
    .option("--publish", "publish them; otherwise new ones are drafts, and others keep their state")
    .option("--draft", "make them drafts, even those that are published")
    .option("--slug <slug>", "the name in the problem's address, for an archive of one problem")
    .option("--replace", "put each problem in place of the one that has its slug")
    .option("--course <course>", "make the problems private to this course")
    .option("--trust-code", "run a package's problem.ts outside the sandbox, which is faster")
    .option("--testlib <file>", "first keep this testlib.h for the whole site");
  addImportLimits(command)
    .addHelpText("after", "\nExample:\n  assay import practice.zip --publish")
    .action(runImport);
}
