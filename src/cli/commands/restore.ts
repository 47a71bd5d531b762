import { type Command, Option } from "commander";
import type { Summary } from "../../actions/operations/backups/format.js";
import { restore } from "../../actions/operations/backups/restore.js";
import { verifyBackup } from "../../actions/operations/backups/verify.js";
import { type MessageValues, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { backupPath, progressOf, stoppable, tellLost } from "../backups.js";
import { collectOften } from "../memory.js";
import { printable } from "../printable.js";
import { EXIT_NO, type Terminal, terminalOf } from "../terminal.js";

interface Options {
  readonly force?: boolean;
  readonly verify?: boolean;
}

function valuesOf({ header, files }: Summary): MessageValues {
  return { files, made: header.createdAt.replace(/T(\d\d:\d\d).*/, " $1 UTC") };
}

async function verifyOnly(terminal: Terminal, file: string): Promise<void> {
  const onProgress = progressOf(terminal, "backup.progress.checking");
  const summary = await stoppable((signal) => verifyBackup(file, { signal, onProgress }));
  terminal.progress("");
  terminal.print(message("backup.sound", { file, ...valuesOf(summary) }));
  tellLost(terminal, summary.lost);
}

async function restoreSite(terminal: Terminal, file: string, force?: boolean): Promise<void> {
  const folder = terminal.dataFolder;
  const onChecking = progressOf(terminal, "backup.progress.checking");
  const onUnpacking = progressOf(terminal, "backup.progress.unpacking");
  const restored = await stoppable((signal) =>
    restore(file, folder, { force, signal, onChecking, onUnpacking }),
  );
  terminal.tell(message("backup.restored", { folder, ...valuesOf(restored) }));
  if (restored.aside) terminal.tell(message("backup.setAside", { folder: restored.aside }));
  tellLost(terminal, restored.lost);
}

async function run(file: string, { force, verify }: Options, command: Command): Promise<void> {
  collectOften();
  const terminal = terminalOf(command);
  try {
    await (verify ? verifyOnly(terminal, file) : restoreSite(terminal, file, force));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "invalid") throw error;
    terminal.tell(printable(terminal.say(error.reason)));
    process.exitCode = EXIT_NO;
  }
}

export function register(command: Command): void {
  command
    .argument("<file>", "what `assay backup` wrote", backupPath)
    .option("--force", "replace the site in the data folder, and keep it aside")
    .addOption(new Option("--verify", "only verify the backup").conflicts("force"))
    .addHelpText("after", "\nExample:\n  assay restore assay-2027-03-01.zip --data /srv/assay")
    .action(run);
}
