import type { Command } from "commander";
import { IMPORT_LIMITS, type ImportLimits, MIB } from "../rules/limits.js";
import { wholeNumber } from "./terminal.js";

export interface ImportLimitOptions {
  readonly maxArchiveMib: number;
  readonly maxUnpackedMib: number;
  readonly maxFiles: number;
}

export function addImportLimits(command: Command): Command {
  const { archiveBytes, unpackedBytes, files } = IMPORT_LIMITS;
  return command
    .option("--max-archive-mib <n>", "the largest file to import", wholeNumber, archiveBytes / MIB)
    .option(
      "--max-unpacked-mib <n>",
      "the most that an import may unpack to",
      wholeNumber,
      unpackedBytes / MIB,
    )
    .option("--max-files <n>", "the most files in an import", wholeNumber, files);
}

export function importLimitsOf(options: ImportLimitOptions): ImportLimits {
  return {
    archiveBytes: options.maxArchiveMib * MIB,
    unpackedBytes: options.maxUnpackedMib * MIB,
    files: options.maxFiles,
  };
}
