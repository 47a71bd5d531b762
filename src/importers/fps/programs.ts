import { fileHolding, type TreeFile } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/package.js";
import { ACCEPTED } from "../../packages/promises.js";
import { unsupported } from "../../packages/settings.js";
import { type Message, message } from "../../rules/message.js";
import type { Inclusion, JuryProgram } from "../../rules/problems/jury.js";
import type { ExampleSolution } from "../../rules/problems/problem.js";
import { conventionIn, isInteractor, languageCalled } from "../programs.js";
import { elementsAt, textIn, type XmlElement } from "../xml/element.js";

export interface ItemReading {
  readonly item: XmlElement;
  readonly title: string;
  readonly languages: readonly LanguageInfo[];
  readonly skipped: Message[];
}

type Judging = Pick<ProblemPackage, "checker" | "interactor">;
type Wrappers = Record<string, Pick<Inclusion, "before" | "after">>;

function sourcesAt(item: XmlElement, name: string): { called: string; code: string }[] {
  return elementsAt(item, name)
    .map((element) => ({ called: element.attributes.language ?? "C++", code: textIn(element) }))
    .filter(({ code }) => code.trim() !== "");
}

function programHolding(stem: string, code: string, { id, extensions }: LanguageInfo): JuryProgram<TreeFile> {
  const main = stem + extensions[0];
  return { language: id, main, files: { [main]: fileHolding(main, code) } };
}

export async function judgingOf({ item, title, languages }: ItemReading): Promise<Judging> {
  for (const name of ["interactor", "tpj", "spj"]) {
    const [source] = sourcesAt(item, name);
    if (!source) continue;
    // Exports call a checker C whenever its file was spj.c or they cannot tell.
    const isCpp =
      /^\s*(#\s*include\s*[<"](testlib\.h|bits\/|iostream|fstream|c[a-z]+>)|using namespace)/m.test(
        source.code,
      );
    const language = languageCalled(isCpp ? "C++" : source.called, languages);
    if (!language) throw unsupported(title, `<${name} language="${source.called}">`);
    const program = programHolding(name, source.code, language);
    const file = fileHolding(name, source.code);
    if (await isInteractor(file))
      return { interactor: { convention: "testlib", decides: true, program, args: [] } };
    if (name === "interactor") throw unsupported(title, "<interactor>");
    const convention = (await conventionIn(file)) ?? (name === "tpj" ? "testlib" : "hustoj");
    return { checker: { convention, program, args: [] } };
  }
  return {};
}

export function wrappersOf({ item, title, languages, skipped }: ItemReading): Wrappers {
  const wrappers: Wrappers = {};
  for (const [name, side] of [
    ["prepend", "before"],
    ["append", "after"],
  ] as const) {
    const foreign = [];
    for (const { called, code } of sourcesAt(item, name)) {
      const id = languageCalled(called, languages)?.id;
      // C comes before Clang, and is the one that counts.
      if (id) wrappers[id] = { [side]: code, ...wrappers[id] };
      else foreign.push(called);
    }
    if (foreign.length > 0)
      skipped.push(message("importer.otherLanguages", { file: title, name, languages: foreign.join(", ") }));
  }
  return wrappers;
}

/** An export holds a solution as it was compiled, wrappers and all. */
function unwrapped(code: string, { before = "", after = "" }: Wrappers[string]): string | undefined {
  const [whole, start, end] = [code.trim(), before.trim(), after.trim()];
  if (!start && !end) return code;
  return whole.startsWith(start) && whole.endsWith(end)
    ? whole.slice(start.length, whole.length - end.length)
    : undefined;
}

/** `whole` are the programs that run as they are. */
export function solutionsOf(
  { item, title, languages, skipped }: ItemReading,
  wrappers: Wrappers,
): { solutions: ExampleSolution<TreeFile>[]; whole: JuryProgram<TreeFile>[] } {
  const sources = sourcesAt(item, "solution");
  if (sources.length > 0 && sources.every(({ called }) => /^sql/i.test(called)))
    throw unsupported(title, "SQL");
  const solutions: ExampleSolution<TreeFile>[] = [];
  const whole: JuryProgram<TreeFile>[] = [];
  const foreign = new Set<string>();
  for (const [index, { called, code }] of sources.entries()) {
    const language = languageCalled(called, languages);
    const own = language && unwrapped(code, wrappers[language.id] ?? {});
    if (!language) foreign.add(called);
    else if (own === undefined) skipped.push(message("importer.fps.unwrapped", { language: called }));
    else {
      const program = programHolding(`solution${index + 1}`, own, language);
      solutions.push({ name: `${ACCEPTED}/${program.main}`, folder: ACCEPTED, program });
      whole.push(programHolding("solution", code, language));
    }
  }
  if (foreign.size > 0)
    skipped.push(message("importer.fps.otherLanguages", { languages: [...foreign].join(", ") }));
  return { solutions, whole };
}
