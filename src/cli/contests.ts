import type { Command } from "commander";

/** Adds a subcommand whose first argument names a contest. */
export function contestCommand(contest: Command, name: string, description: string): Command {
  return contest.command(name).description(description).argument("<slug>", "the contest");
}
