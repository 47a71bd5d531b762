import { isAbsolute } from "node:path";
import type { Command } from "commander";
import { scaffoldPackage } from "../../packages/scaffold.js";
import { message } from "../../rules/message.js";
import { terminalOf } from "../terminal.js";

const EXAMPLES = `
The package is a small, complete problem, to be changed into your own. With --pattern it is a
statement, a solution and a pattern, from which Assay makes the rest. Otherwise it is on the typed kit.

Examples:
  assay new best-run --pattern
  assay new ~/course/week-3/best-run`;

const STEPS = ["edit", "verify", "import"];
const PATTERN_STEPS = ["editPattern", "verifyPattern", "import"];

export function register(command: Command): void {
  command
    .argument("<slug>", "the problem's slug, or a path that ends in it")
    .option("--pattern", "the easy way: describe the input in pattern.txt, and write no generator")
    .addHelpText("after", EXAMPLES)
    .action(async (slug: string, { pattern }: { pattern?: boolean }) => {
      const { print, say } = terminalOf(command);
      await scaffoldPackage(slug, { pattern });
      // A bare name would be looked up among the site's problems.
      const path = isAbsolute(slug) || slug.startsWith(".") ? slug : `./${slug}`;
      const folder = /\s/.test(path) ? `"${path}"` : path;
      print(message("scaffold.made", { folder }));
      for (const [index, step] of (pattern ? PATTERN_STEPS : STEPS).entries()) {
        print(`  ${index + 1}. ${say(message(`scaffold.${step}`, { folder }))}`);
      }
      if (!pattern) print(message("scaffold.easier"));
    });
}
