import { type Command, Option } from "commander";
import { archiveOf } from "../../packages/export/archive.js";
import { exportWarnings } from "../../packages/export/warnings.js";
import { message } from "../../rules/message.js";
import { DEFAULT_EXPORT_FORMAT, EXPORT_FORMATS, type ExportFormat } from "../../rules/problems/exports.js";
import { Refusal } from "../../rules/refusal.js";
import { PROBLEM_HELP, TRUST_OPTION, withBuiltProblem } from "../problem.js";
import { terminalOf } from "../terminal.js";
import { writeWhole } from "../write-whole.js";

const EXAMPLES = `
If the data folder has the problem, its instructors' tests are written too.

Example:
  assay export two-coins twocoins.zip`;

export function register(command: Command): void {
  command
    .argument("<problem>", PROBLEM_HELP)
    .argument("<file>", "the zip to write; one of the same name is replaced")
    .addOption(
      new Option(
        "--format <format>",
        "what DOMjudge and problemtools take, or the ICPC format's version 2025-09",
      )
        .choices(EXPORT_FORMATS)
        .default(DEFAULT_EXPORT_FORMAT),
    )
    .option(...TRUST_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(writePackage);
}

async function writePackage(
  name: string,
  file: string,
  { format }: { format: ExportFormat },
  command: Command,
): Promise<void> {
  const terminal = terminalOf(command);
  if (!/\.(zip|kpp)$/i.test(file)) throw new Refusal("bad_request", "export.notZip", { file });
  await withBuiltProblem(terminal, name, async (slug, built, blobs) => {
    await writeWhole(file, archiveOf(slug, built, blobs, format).stream);
    for (const warning of exportWarnings(built, format)) terminal.tell(warning);
    terminal.tell(message("export.wrote", { file, count: built.spec.tests.length }));
  });
}
