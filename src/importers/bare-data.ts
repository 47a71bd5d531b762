// DMOJ, SYZOJ and UOJ keep a problem's text on their site, so their data holds little but tests and programs.
import type { FileTree, TreeFile } from "../files/tree.js";
import type { LanguageInfo } from "../languages/types.js";
import type { ProblemPackage } from "../packages/package.js";
import { inHundredths } from "../rules/judging/scoring.js";
import { type Message, message } from "../rules/message.js";
import { FULL_SCORE } from "../rules/problems/problem.js";
import { languageOfText, USUAL_SETTINGS } from "./defaults.js";
import { namedFile } from "./folders.js";
import { likelySolutions } from "./loose-solutions.js";
import { DATA_FOLDER } from "./plain/layout.js";
import { LooseFiles } from "./plain/loose-files.js";
import { statementAmong } from "./plain/statement.js";
import { acceptedSolutions } from "./programs.js";
import { slugOf } from "./slugs.js";
import { arrange, type LooseTest, type Subtask, totalOf } from "./subtasks.js";

const MOST_NAMED = 10;

/** One problem's files, which remembers those that its settings have named. */
export class BareData {
  readonly skipped: Message[] = [];
  readonly #used = new Set<TreeFile>();

  constructor(
    readonly tree: FileTree,
    /** The name of its settings. */
    readonly file: string,
    readonly languages: readonly LanguageInfo[],
  ) {
    this.optional(file);
  }

  use(found: TreeFile): TreeFile {
    this.#used.add(found);
    return found;
  }

  named(name: string): TreeFile {
    return this.use(namedFile(this.tree, name, this.file));
  }

  optional(name: string): TreeFile | undefined {
    const found = this.tree.get(name);
    return found && this.use(found);
  }

  /** The files at the top of a folder, by their names there. */
  folder(name: string): Record<string, TreeFile> {
    const inner = this.tree.below(name).entries();
    return Object.fromEntries(
      inner.flatMap(([path, one]) => (path.includes("/") ? [] : [[path, this.use(one)]])),
    );
  }

  /** To lie beside a checker. */
  testlib(): Record<string, TreeFile> {
    const header = this.optional("testlib.h");
    return header ? { "testlib.h": header } : {};
  }

  /** `noEffect`: its own judge ignores the key too. `notApplied`: Assay has a rule of its own for that. */
  note(why: "noEffect" | "notApplied", name: string): void {
    this.skipped.push(message(`importer.${why}`, { file: this.file, name }));
  }

  noteUsualLimits(): void {
    const { timeLimit, memoryLimitMiB: memory } = USUAL_SETTINGS;
    this.skipped.push(message("importer.plain.usualLimits", { seconds: timeLimit / 1000, memory }));
  }

  /** Call it last: a statement and solutions are looked for among the files that are left. */
  async packageOf(
    judging: Partial<ProblemPackage>,
    subtasks: readonly Subtask[],
    samples: readonly LooseTest[] = [],
  ): Promise<ProblemPackage> {
    const { tree, file, skipped } = this;
    const { groups, tests } = arrange(samples, subtasks, file);
    const total = inHundredths(totalOf(subtasks));
    if (total > 0 && total !== FULL_SCORE) skipped.push(message("importer.scaled", { file, total }));
    if (judging.outputOnly) skipped.push(message("importer.hydro.handedOut"));

    const left = new LooseFiles(tree, skipped);
    left.claim([...this.#used]);
    const { statement, title = tree.name } = await statementAmong(left, tree.name);
    const sources = judging.outputOnly ? [] : likelySolutions(left.entries());
    left.claim(sources);
    const solutions = await acceptedSolutions(sources, this.languages, skipped);
    const unused = left.entries().map(([path]) => path);
    const names = [...unused.slice(0, MOST_NAMED), ...(unused.length > MOST_NAMED ? ["…"] : [])].join(", ");
    if (names) skipped.push(message("importer.unusedFiles", { file, names }));
    return {
      ...USUAL_SETTINGS,
      ...judging,
      slug: await slugOf(DATA_FOLDER.test(tree.name) ? title : tree.name),
      title: { [languageOfText(title)]: title },
      statement,
      groups,
      tests,
      // Tests that are added later must count.
      ...(groups.at(-1)?.score === 0 && { unlimitedGroup: groups.findLast(({ score }) => score > 0)?.name }),
      solutions,
      skipped,
    };
  }
}
