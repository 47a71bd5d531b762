// Every command waits for this file's imports, so whatever --version and --help do not need is loaded on use.
import { resolve } from "node:path";
import { Command, CommanderError, Option } from "commander";
import { VERSION } from "../resources/paths.js";
import { COMMANDS } from "./command-list.js";

const NOTES = `
PROBLEM is a slug, or the path of a package's folder, zip or XML file. An input file may be - for stdin.
Exit status: 0 yes, 1 no (rejected, invalid), 2 could not be done.`;

/** Only a command that `args` name is loaded. The others are there to be listed or suggested. */
async function addCommands(program: Command, args: readonly string[]): Promise<void> {
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const [usage, description] of Object.entries(commands)) {
      const [name = ""] = usage.split(" ");
      const isNamed = args.includes(name);
      const command = program.command(isNamed ? name : usage).description(description);
      if (isNamed) (await import(/* @vite-ignore */ `./commands/${name}.js`)).register(command);
    }
  }
  program.commandsGroup("About any command:").helpCommand(true);
}

/** Carries out a command line, and sets the process's exit status. */
export async function run(args: readonly string[]): Promise<void> {
  const program = new Command("assay")
    .description("A self-hosted online judge.")
    .version(VERSION)
    .addOption(new Option("--data <dir>", "the site's data folder").env("ASSAY_DATA").default("./assay-data"))
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see how the command is used.")
    .addHelpText("after", NOTES)
    .hook("preAction", async (_program, command) => {
      const { checkDataFolder } = await import("./data-folder.js");
      checkDataFolder(resolve(command.optsWithGlobals().data), { restoring: command.name() === "restore" });
    })
    .exitOverride();
  try {
    await addCommands(program, args);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    (await import("./failure.js")).fail(program, error);
  }
}
