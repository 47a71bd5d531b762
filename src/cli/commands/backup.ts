import { statSync } from "node:fs";
import type { Command } from "commander";
import { backUp, strangersIn } from "../../actions/operations/backups/back-up.js";
import { MIB } from "../../rules/limits.js";
import { message } from "../../rules/message.js";
import { backupPath, progressOf, stoppable, tellLost, tellNames } from "../backups.js";
import { collectOften } from "../memory.js";
import { EXIT_NO, terminalOf } from "../terminal.js";

async function run(file: string, { force }: { force?: boolean }, command: Command): Promise<void> {
  collectOften();
  const terminal = terminalOf(command);
  const { dataFolder } = terminal;
  const onProgress = progressOf(terminal, "backup.progress.writing");
  const { files, lost, skipped } = await stoppable((signal) =>
    backUp(dataFolder, file, { force, signal, onProgress }),
  );
  terminal.tell(message("backup.written", { file, files, mib: (statSync(file).size / MIB).toFixed(1) }));
  tellNames(terminal, "backup.strangers", strangersIn(dataFolder));
  tellNames(terminal, "backup.skipped", skipped);
  tellLost(terminal, lost);
  if (lost.length + skipped.length > 0) process.exitCode = EXIT_NO;
}

export function register(command: Command): void {
  command
    .argument("<file>", "the zip to write", backupPath)
    .option("--force", "replace the file if it exists")
    .addHelpText("after", "\nExample:\n  assay backup /mnt/backups/assay-$(date +%F).zip --data /srv/assay")
    .action(run);
}
