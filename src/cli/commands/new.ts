import { isAbsolute } from "node:path";
import type { Command } from "commander";
import { scaffoldPackage } from "../../packages/scaffold.js";
import { message } from "../../rules/message.js";
import { terminalOf } from "../terminal.js";

const EXAMPLES = `
The package is a small, complete problem on the typed kit, to be changed into your own.

Examples:
  assay new best-run
  assay new ~/course/week-3/best-run`;

const STEPS = ["edit", "verify", "import"];

export function register(command: Command): void {
  command
    .argument("<slug>", "the problem's slug, or a path that ends in it")
    .addHelpText("after", EXAMPLES)
    .action(async (slug: string) => {
      const { print, say } = terminalOf(command);
      await scaffoldPackage(slug);
      // A bare name would be looked up among the site's problems.
      const path = isAbsolute(slug) || slug.startsWith(".") ? slug : `./${slug}`;
      const folder = /\s/.test(path) ? `"${path}"` : path;
      print(message("scaffold.made", { folder }));
      for (const [index, step] of STEPS.entries()) {
        print(`  ${index + 1}. ${say(message(`scaffold.${step}`, { folder }))}`);
      }
    });
}
