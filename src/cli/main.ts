#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { VERSION } from "../resources/paths.js";
import { message, type Text } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { checkDataFolder } from "./data-folder.js";
import { printable } from "./printable.js";
import { EXIT_FAILED, terminalOf } from "./terminal.js";

/** Under the headings of --help. Each is a file in commands/ that exports `register`. */
const COMMANDS = {
  "On a site's data folder:": [
    "serve",
    "user",
    "token",
    "import",
    "problem",
    "test",
    "course",
    "roster",
    "contest",
    "leaderboard",
    "backup",
    "restore",
    "tidy",
  ],
  "On a problem, with no site:": [
    "new",
    "judge",
    "check",
    "solve",
    "validate",
    "generate",
    "tests",
    "verify",
    "harden",
    "export",
    "doctor",
  ],
  "Against a running site:": ["login", "submit", "status", "worker"],
};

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

const program = new Command("assay")
  .description("A self-hosted online judge.")
  .version(VERSION)
  .addOption(new Option("--data <dir>", "the site's data folder").env("ASSAY_DATA").default("./assay-data"))
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("Add --help to see how the command is used.")
  .addHelpText(
    "after",
    "\nPROBLEM is a slug, or the path of a package's folder, zip or XML file. An input file may be - for stdin." +
      "\nExit status: 0 yes, 1 no (rejected, invalid), 2 could not be done.",
  )
  .hook("preAction", (_program, command) =>
    checkDataFolder(terminalOf(command).dataFolder, { restoring: command.name() === "restore" }),
  )
  .exitOverride();

// A reader such as `head` may close the pipe early; that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  // Loading only the command that is named keeps the small ones quick to start.
  const named = Object.values(COMMANDS)
    .flat()
    .find((name) => name === process.argv[2]);
  for (const [heading, names] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const name of names.filter((each) => !named || each === named)) {
      const command: { register(program: Command): void } = await import(`./commands/${name}.js`);
      command.register(program);
    }
  }
  program.commandsGroup("About any command:").helpCommand(true);
  await program.parseAsync();
} catch (error) {
  const { say, tell } = terminalOf(program);
  if (!(error instanceof CommanderError)) tell(printable(say(explain(error))));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_FAILED;
}
