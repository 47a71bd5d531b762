import { type Command, CommanderError } from "commander";
import { message, type Text } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { printable } from "./printable.js";
import { EXIT_FAILED, terminalOf } from "./terminal.js";

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "cli.noSuchFile",
  EISDIR: "cli.isFolder",
  ENOTDIR: "cli.notAFolder",
  EACCES: "cli.notPermitted",
  EADDRINUSE: "cli.portTaken",
};

function explain(error: unknown): Text {
  if (error instanceof Refusal) return error.reason;
  const failure = error as NodeJS.ErrnoException & { port?: number };
  const { code = "", syscall, path, port } = failure;
  // Making a folder fails like this only where a file has its name.
  const key = SYSTEM_ERRORS[code === "EEXIST" && syscall === "mkdir" ? "ENOTDIR" : code];
  if (key) return message(key, { subject: path ?? port ?? "" });
  if (syscall) return message("cli.systemError", { detail: failure.message });
  if (String(code).startsWith("SQLITE_")) return message("cli.databaseError", { detail: failure.message });
  // Only a fault in Assay itself is left, and its report needs the stack.
  return failure.stack ?? String(error);
}

export function fail(program: Command, error: unknown): void {
  const { say, tell } = terminalOf(program);
  if (!(error instanceof CommanderError)) tell(printable(say(explain(error))));
  process.exitCode = EXIT_FAILED;
}
