#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { VERSION } from "../resources/paths.js";
import { message, type Text } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { EXIT_FAILED, terminalOf } from "./terminal.js";

/** Each is a file in commands/ that exports `register`. */
const COMMANDS = [
  "serve",
  "solve",
  "validate",
  "generate",
  "tests",
  "check",
  "judge",
  "verify",
  "harden",
  "test",
  "leaderboard",
  "user",
  "token",
  "doctor",
  "login",
  "submit",
];

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "cli.noSuchFile",
  EISDIR: "cli.isFolder",
  EACCES: "cli.notPermitted",
  EADDRINUSE: "cli.portTaken",
};

function explain(error: unknown): Text {
  if (error instanceof Refusal) return error.reason;
  const { code = "", path, port, stack } = error as NodeJS.ErrnoException & { port?: number };
  const key = SYSTEM_ERRORS[code];
  return key ? message(key, { subject: path ?? port ?? "" }) : (stack ?? String(error));
}

const program = new Command("assay")
  .description("A self-hosted online judge.")
  .version(VERSION)
  .addOption(new Option("--data <dir>", "the site's data folder").env("ASSAY_DATA").default("./assay-data"))
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("Add --help to see how the command is used.")
  .addHelpText(
    "after",
    "\nPROBLEM is a slug, or the path of a package folder or zip. An input file may be - for stdin." +
      "\nExit status: 0 yes, 1 no (rejected, invalid), 2 could not be done.",
  )
  .exitOverride();

// A reader such as `head` may close the pipe early; that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  // Loading only the command that is named keeps the small ones quick to start.
  const named = COMMANDS.filter((name) => name === process.argv[2]);
  for (const name of named.length > 0 ? named : COMMANDS) {
    const command: { register(program: Command): void } = await import(`./commands/${name}.js`);
    command.register(program);
  }
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) terminalOf(program).tell(explain(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_FAILED;
}
