import type { Command } from "commander";
import { buildProblem } from "../../packages/build.js";
import type { ProblemPackage } from "../../packages/package.js";
import { foundPatternOf } from "../../packages/study/learning.js";
import { isCtd } from "../../patterns/ctd/program.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { userCacheFolder } from "../cache.js";
import { withPackage } from "../packages.js";
import { printable } from "../printable.js";
import { onSite, PROBLEM_HELP, TRUST_OPTION, withPool } from "../problem.js";
import { openStores } from "../stores.js";
import { EXIT_NO, readArgumentText, type Terminal, terminalOf } from "../terminal.js";

interface Options {
  readonly set?: string;
  readonly confirm?: boolean;
  readonly forget?: boolean;
  readonly makeTests?: boolean;
}

const EXAMPLES = `
Prints the problem's own pattern, or else learns one from its tests. Exits with 1 if none fits.
--set, --confirm and --forget change a problem on a site. In a package, the pattern is pattern.txt.

Examples:
  assay pattern ./roads
  assay pattern roads > roads.txt && $EDITOR roads.txt && assay pattern roads --set roads.txt
  assay pattern roads --confirm`;

export function register(command: Command): void {
  command
    .argument("<problem>", PROBLEM_HELP)
    .option("--set <file>", "give it this pattern, if all its tests follow it; - is stdin")
    .option("--confirm", "make the learned pattern its own")
    .option("--make-tests", "with --set or --confirm, also make tests from the pattern")
    .option("--forget", "drop its pattern, so that one is learned afresh")
    .option(...TRUST_OPTION)
    .addHelpText("after", EXAMPLES)
    .action((name: string, options: Options) => {
      const changes = [options.set !== undefined, options.confirm, options.forget].filter(Boolean).length;
      if (changes > 1 || (options.makeTests && (changes === 0 || options.forget)))
        throw new Refusal("bad_request", "study.cli.oneChange");
      return changes > 0 ? change(name, options, command) : print(terminalOf(command), name);
    });
}

/** Learning needs only the inputs and the statement, so no program is compiled or timed unless it makes those. */
function forLearning(pkg: ProblemPackage): ProblemPackage {
  const unjudged = { ...pkg, solutions: [], checker: undefined, interactor: undefined, timeLimit: 1000 };
  const isStored = pkg.tests.every((test) => "input" in test && test.answer);
  if (!isStored || pkg.functions || Object.keys(pkg.programs?.generators ?? {}).length > 0) return unjudged;
  const validators = pkg.programs?.validators ?? [];
  // A checktestdata script tells the learner the limits.
  const hasScript = validators.some(({ program }) => isCtd(program));
  return { ...unjudged, personal: [], programs: hasScript ? { validators, generators: {} } : undefined };
}

async function patternOf(terminal: Terminal, name: string): Promise<{ text?: string; isOwn?: boolean }> {
  const learning = message("study.cli.learning", { problem: name });
  const stored = await onSite(terminal, name);
  if (stored) {
    const own = stored.spec.module?.programs?.pattern;
    if (own) return { text: own.text, isOwn: true };
    terminal.progress(learning);
    return {
      text:
        stored.study?.pattern ?? (await withPool(terminal, stored, (pool) => foundPatternOf(stored, pool))),
    };
  }
  return withPackage(terminal, name, async ({ pkg, options }) => {
    if (pkg.programs?.pattern) return { text: pkg.programs.pattern.text, isOwn: true };
    terminal.progress(learning);
    return withPool(terminal, openStores(userCacheFolder()), async (pool) => ({
      text: await foundPatternOf(await buildProblem(forLearning(pkg), pool, options), pool),
    }));
  });
}

async function print(terminal: Terminal, problem: string): Promise<void> {
  const { text, isOwn } = await patternOf(terminal, problem).finally(() => terminal.progress(""));
  if (text === undefined) {
    terminal.tell(message("study.cli.noneFits", { problem }));
    process.exitCode = EXIT_NO;
    return;
  }
  terminal.print(printable(text.trimEnd()));
  if (!isOwn) terminal.tell(message("study.cli.learned"));
}

async function change(slug: string, { set, confirm, makeTests }: Options, command: Command): Promise<void> {
  const text = set === undefined ? undefined : await readArgumentText(set);
  const { withExistingSite } = await import("../existing-site.js");
  const { confirmPattern, learnAgain, savePattern } = await import(
    "../../actions/problems/authoring/pattern.js"
  );
  await withExistingSite(command, async (site, terminal) => {
    const wanted = makeTests ? { makeTests } : {};
    if (text === undefined && !confirm) {
      await learnAgain(site, OPERATOR, slug, {});
      return terminal.print(message("study.cli.forgotten", { problem: slug }));
    }
    const saving =
      text === undefined
        ? confirmPattern(site, OPERATOR, slug, wanted)
        : savePattern(site, OPERATOR, slug, { ...wanted, text });
    for (const note of await saving) terminal.print(printable(terminal.say(note)));
  });
}
