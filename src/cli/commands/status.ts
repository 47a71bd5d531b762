import type { Command } from "commander";
import { durationMessage, operationsSchema, warningsOf } from "../../resources/operations-json.js";
import { MIB } from "../../rules/limits.js";
import { message } from "../../rules/message.js";
import { printable } from "../printable.js";
import { call } from "../remote.js";
import { currentRemote } from "../saved-login.js";
import { tableOf } from "../table.js";
import { EXIT_NO, terminalOf } from "../terminal.js";

async function status({ json }: { json?: boolean }, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  const operations = await call(await currentRemote(), ["GET", "/operations"], operationsSchema);
  const warnings = warningsOf(operations);
  if (warnings.length > 0) process.exitCode = EXIT_NO;
  if (json) return terminal.printJson(operations);
  const { lanes, local, workers, disk } = operations;
  const word = (key: string): string => terminal.say(message(`operations.${key}`));
  const tables = [
    [
      ["queue", "waiting", "running", "oldest"].map(word),
      ...lanes.map(({ lane, waiting, running, oldestWaitMs }) => [
        word(`lane.${lane}`),
        String(waiting),
        String(running),
        waiting > 0 ? terminal.say(durationMessage(oldestWaitMs)) : "",
      ]),
    ],
    [
      ["machine", "busy", "languages"].map(word),
      ...[{ ...local, name: word("thisServer") }, ...workers].map(({ name, busy, judges, languages }) => [
        name,
        `${busy} / ${judges}`,
        languages.join(", "),
      ]),
    ],
    [
      [word("disk"), "MiB"],
      ...Object.entries({
        free: disk.freeBytes,
        database: disk.databaseBytes,
        stored: disk.stored?.bytes,
      }).map(([key, bytes]) => [
        word(key),
        bytes === undefined ? word("counting") : (bytes / MIB).toFixed(1),
      ]),
    ],
  ];
  terminal.print(tables.map((rows) => tableOf(rows.map((row) => row.map(printable)))).join("\n\n"));
  for (const warning of warnings) terminal.tell(printable(terminal.say(warning)));
}

export function register(command: Command): void {
  command
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      '\nAsks the site of "assay login", or of ASSAY_SERVER and ASSAY_TOKEN. Exits with 1 if there is a warning.',
    )
    .action(status);
}
