import { type Command, InvalidArgumentError, Option } from "commander";
import { courseNamed } from "../actions/courses/names.js";
import {
  type BatchDecision,
  type BatchPlan,
  batchSummary,
  refusalsIn,
  rejudgedIn,
  tryOrApplyBatch,
} from "../actions/problems/batch/batch.js";
import { batchJson } from "../actions/problems/batch/json.js";
import { chosenSlugs } from "../actions/problems/batch/selection.js";
import { unbuiltPackages } from "../actions/problems/install-packages.js";
import { OPERATOR } from "../rules/accounts/access.js";
import { closestLocale, counted, message, type Text } from "../rules/message.js";
import { typedTags, wordedDifference } from "../rules/problems/batch.js";
import { DIFFICULTIES } from "../rules/problems/difficulty.js";
import type { ProblemFilter } from "../rules/problems/library.js";
import { problemSettings } from "../rules/problems/settings.js";
import { flagsOf, STATES, type State } from "../rules/problems/states.js";
import { typedNumber } from "../rules/settings.js";
import { withExistingSite } from "./existing-site.js";
import { printPreview } from "./print-preview.js";
import { printable } from "./printable.js";
import { addFlags, changeOfFlags } from "./settings.js";
import { commaList, EXIT_NO, type JsonOption, type Terminal } from "./terminal.js";
import { buildNamed } from "./unbuilt.js";

interface SetOptions extends BatchDecision, JsonOption {
  readonly all?: boolean;
  readonly whereSearch?: string;
  readonly whereTag?: string[];
  readonly whereSource?: string;
  readonly whereDifficulty?: string;
  readonly whereState?: State;
  readonly tags?: string[];
  readonly addTags?: string[];
  readonly removeTags?: string[];
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly languages?: string[];
  readonly state?: State;
  readonly allowEmpty?: boolean;
  readonly dryRun?: boolean;
  /** False for --no-course. */
  readonly course?: string | false;
}

/** A script's unset variable must not choose every problem. */
function someText(typed: string): string {
  if (typed.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return typed;
}

function filterOf(options: SetOptions): ProblemFilter | undefined {
  const filter = {
    search: options.whereSearch,
    tag: options.whereTag,
    source: options.whereSource,
    difficulty: options.whereDifficulty ? Number(options.whereDifficulty) : undefined,
    state: options.whereState,
  };
  return options.all || Object.values(filter).some(Boolean) ? filter : undefined;
}

function printDryRun(terminal: Terminal, plan: BatchPlan): void {
  const { say, print, tell } = terminal;
  for (const { slug, reason, differences, notes, consequences, rejudged, preview } of plan.rows) {
    const details: Text[] = [
      ...(reason ? [message("batch.refusal", { slug: message("batch.outcome.refused"), reason })] : []),
      ...differences.map(wordedDifference),
      ...notes,
      ...consequences,
      ...counted("batch.toRejudge", rejudged),
    ];
    if (details.length > 0) print(printable([slug, ...details.map(say)].join("\n  ")));
    if (preview) printPreview(terminal, preview);
  }
  for (const sentence of batchSummary(plan, "would")) print(sentence);
  tell(message("batch.dryRun", { revision: plan.revision }));
}

function printApplied({ say, print, tell }: Terminal, { rows }: BatchPlan): void {
  for (const { slug, state } of rows)
    if (state) print(message("cli.problem.saved", { slug, state: message(`problem.state.${state}`) }));
  const refusals = refusalsIn(rows);
  const told = [
    ...counted("batch.did.refused", refusals.length),
    ...refusals,
    ...counted("batch.did.rejudged", rejudgedIn(rows)),
  ];
  for (const text of told) tell(printable(say(text)));
}

function set(named: string[], options: SetOptions, command: Command): Promise<void> {
  const { state, course, timeLimit, tags, addTags, removeTags, languages, allowEmpty } = options;
  return withExistingSite(command, async (site, terminal) => {
    const change = {
      ...(await changeOfFlags(problemSettings, command)),
      ...(state && flagsOf(state)),
      ...{ tags, addTags, removeTags, allowEmpty },
      timeLimitMs: timeLimit && Math.round(timeLimit * 1000),
      memoryLimitMiB: options.memoryLimit,
      languages: languages?.join() === "all" ? [] : languages,
      course: course === false ? null : course && (await courseNamed(site, course)).slug,
    };
    await buildNamed(
      terminal,
      site,
      named.map((slug) => ({ slug })),
    );
    const filter = filterOf(options);
    const locale = closestLocale([Intl.DateTimeFormat().resolvedOptions().locale]);
    const slugs = chosenSlugs(
      site,
      OPERATOR,
      { slugs: named.length > 0 ? named : undefined, filter },
      locale,
    );
    const unbuilt = filter ? unbuiltPackages(site) : [];
    if (unbuilt.length > 0) terminal.tell(message("cli.problem.unbuilt", { slugs: unbuilt.join(", ") }));
    const onProgress = terminal.counter("rejudge.preview.progress");
    const plan = await tryOrApplyBatch(site, OPERATOR, { slugs, change }, options, { onProgress });
    terminal.progress("");
    if (options.json) terminal.printJson(batchJson(plan, terminal.say));
    else (options.dryRun ? printDryRun : printApplied)(terminal, plan);
    if (!options.skipRefused && refusalsIn(plan.rows).length > 0) process.exitCode = EXIT_NO;
  });
}

const EXAMPLES = `
Examples:
  assay problem set sum maze --state published --deny counterexamples
  assay problem set --where-tag graphs --add-tags "week 5" --time-limit 2 --dry-run`;

export function registerSet(problem: Command): void {
  const moreTags = (typed: string, earlier: string[] = []): string[] => [...earlier, ...typedTags(typed)];
  const command = problem
    .command("set")
    .description("change problems, all or none; what is left out stays as it is")
    .argument("[problems...]", "their slugs, unless --all or a filter chooses them")
    .option("--all", "choose all but the archived")
    .option("--where-search <text>", "choose those that this search finds", someText)
    .option(
      "--where-tag <tag>",
      "choose those with this tag; repeat it for several",
      (tag: string, earlier: string[] = []) => [...earlier, someText(tag)],
    )
    .option("--where-source <text>", "choose those whose source holds this", someText)
    .addOption(
      new Option("--where-difficulty <n>", "choose those of this difficulty").choices(
        DIFFICULTIES.map(String),
      ),
    )
    .addOption(new Option("--where-state <state>", "choose those in this state").choices(STATES))
    .option("--tags <tags>", "replace their tags with these, separated by commas", moreTags)
    .option("--add-tags <tags>", "add these tags", moreTags)
    .option("--remove-tags <tags>", "remove these tags", moreTags)
    .option("--time-limit <seconds>", "their time limit", typedNumber)
    .option("--memory-limit <MiB>", "their memory limit", typedNumber)
    .option("--languages <ids>", "the only languages to take, separated by commas, or all", (ids: string) =>
      commaList(someText(ids)),
    );
  addFlags(command, problemSettings)
    .option("--no-editorial", "open the editorial only to those who solve the problem")
    .addOption(
      new Option("--state <state>", "a draft is for staff; an archived one is closed").choices(STATES),
    )
    .option("--course <course>", "make them private to this course")
    .option("--no-course", "share them with the whole site")
    .option("--dry-run", "save nothing, and print what would change and whose score would move")
    .option("--revision <revision>", "go ahead only if all is as the dry run that printed this found it")
    .option("--skip-refused", "change the others, where a refused problem would stop them all")
    .option("--allow-empty", "publish them even if an empty program earns points")
    .option(
      "--confirm",
      "go ahead even if it shows a problem that is kept secret, or changes a running contest's",
    )
    .option("--json", "print the outcome as the API gives it")
    .addHelpText("after", EXAMPLES)
    .action(set);
}
