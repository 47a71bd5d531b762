import { posix } from "node:path";
import { FileTree, fileHolding, type TreeFile, textOf } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { unsupported } from "../../packages/settings.js";
import { baseOf, withDialects } from "../../rules/problems/dialects.js";
import type { JuryProgram } from "../../rules/problems/jury.js";
import { Refusal } from "../../rules/refusal.js";
import type { BareData } from "../bare-data.js";
import { missingSetting } from "../defaults.js";
import { filesNamed } from "../folders.js";
import { filesQuotedIn, languageCalled } from "../programs.js";
import { programAt } from "../source-programs.js";
import type { Bridged, DmojConfig } from "./config.js";

type Program = JuryProgram<TreeFile>;

const C_SOURCE = /\.(c|cc|cpp|cxx)$/i;
const HARMLESS_FLAG = /^-(O\w*|std=\S+|W[\w=-]*|w|g|lm|static|pipe|pedantic|march=native)$/;
/** DMOJ's names that would read as another language. */
const LANGUAGES: Readonly<Record<string, string>> = { PYPY: "python2", CLANGX: "cpp", V8JS: "v8" };

async function edited(file: TreeFile, before: string, after = ""): Promise<TreeFile> {
  return fileHolding(file.name, `${before}${await textOf(file)}\n${after}`);
}

/** A flag that defines a macro becomes a line at the top of each source. */
function macrosOf({ file }: BareData, flags: readonly string[]): string {
  const lines = flags.map((flag) => {
    const [, name, value = "1"] = /^-D(\w+)(?:=(.*))?$/.exec(flag) ?? [];
    if (!name && !HARMLESS_FLAG.test(flag)) throw unsupported(file, `flags: ${flag}`);
    return name ? `#define ${name} ${value}\n` : "";
  });
  return lines.join("");
}

export async function programFor(
  data: BareData,
  key: string,
  { files: names, lang, flags }: Pick<Bridged, "files" | "lang" | "flags">,
): Promise<Program> {
  const [first] = names;
  if (!first) throw missingSetting(data.file, key);
  const called = lang && (LANGUAGES[lang] ?? lang.replace(/^CLPP/, "CPP"));
  const language = called ? languageCalled(called, data.languages)?.id : undefined;
  if (called && !language) throw new Refusal("invalid", "package.program.language", { file: first });
  const macros = macrosOf(data, flags);
  const headers = filesNamed(data.tree, /\.(h|hpp)$/).map(([, header]) => header);
  const files = new Map<string, TreeFile>();
  const folder = posix.basename(first);
  for (const name of names) {
    const source = data.named(name);
    const own = macros && C_SOURCE.test(name) ? await edited(source, macros) : source;
    files.set(`${folder}/${posix.basename(name)}`, own);
    for (const [header, file] of Object.entries(await filesQuotedIn(source, headers)))
      files.set(`${folder}/${header}`, data.use(file));
  }
  const main = names.length === 1 ? folder : undefined;
  // A source may have the extension of another language than the one that is stated.
  return programAt(new FileTree(folder, files), folder, data.languages, {
    language: language && baseOf(language) === "python3" ? "python3" : language,
    main,
  });
}

/** Code that runs before a program's own. A program in any other language gives nothing. */
interface Prelude {
  readonly c: string;
  readonly python: string;
}

async function withPrelude(program: Program, { c, python }: Prelude): Promise<Program | undefined> {
  const { language, main, files } = program;
  const source = files[main];
  if (source && ["c", "cpp"].includes(baseOf(language))) {
    // Within this header, what the source defines for itself can do no harm.
    const header = { "assay_prelude.h": fileHolding("assay_prelude.h", c) };
    return {
      ...program,
      files: { ...files, ...header, [main]: await edited(source, '#include "assay_prelude.h"\n') },
    };
  }
  if (baseOf(language) !== "python3") return undefined;
  const start = "assay_start.py";
  const code = `import os, runpy, sys\n${python}\nrunpy.run_path(os.path.join(os.path.dirname(__file__), ${JSON.stringify(main)}), run_name="__main__")\n`;
  return { language, main: start, files: { ...files, [start]: fileHolding(start, code) } };
}

/** DMOJ's interactors need not flush. */
export async function unbuffered(program: Program): Promise<Program> {
  const changed = await withPrelude(program, {
    c: `#include <stdio.h>
__attribute__((constructor)) static void assay_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
`,
    python: "sys.stdout.reconfigure(line_buffering=True, write_through=True)",
  });
  return changed ?? program;
}

export const ANSWER_MARK = "--assay: the answer follows--\n";

/** A generator writes the answer to stderr. This one prints it after the input and ANSWER_MARK, in the same run. */
export function printingAnswer(program: Program): Promise<Program | undefined> {
  const mark = JSON.stringify(ANSWER_MARK);
  return withPrelude(program, {
    c: `#include <stdio.h>
__attribute__((constructor(101))) static void assay_keep_answer(void) {
  if (!freopen("assay_answer", "w", stderr)) __builtin_trap();
}
__attribute__((destructor(101))) static void assay_print_answer(void) {
  char bytes[65536];
  size_t count;
  FILE *answer;
  fflush(0);
  answer = fopen("assay_answer", "r");
  fputs(${mark}, stdout);
  while ((count = fread(bytes, 1, sizeof bytes, answer)) > 0) fwrite(bytes, 1, count, stdout);
  fflush(stdout);
}
`,
    python: `import atexit, io, traceback
answer = sys.stderr = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)
sys.excepthook = lambda *fault: traceback.print_exception(*fault, file=sys.__stderr__)
atexit.register(lambda: print(${mark} + answer.buffer.getvalue().decode(), end="", flush=True))`,
  });
}

/** The entry point is compiled with each submission, whose own `main` is renamed. */
export async function signatureGraderOf(
  data: BareData,
  { entry, header, allow_main }: NonNullable<DmojConfig["signature_grader"]>,
  fileAt: (name: string) => TreeFile,
): Promise<Pick<ProblemPackage, "included" | "languages">> {
  if (!entry || !header) throw missingSetting(data.file, `signature_grader.${entry ? "header" : "entry"}`);
  const flag = "#define SIGNATURE_GRADER 1\n";
  const name = posix.basename(header);
  const before = `${flag}#include "${name}"\n${allow_main ? "" : "#define main main_of_submission\n"}`;
  const start = await edited(fileAt(entry), flag);
  const ids = entry.endsWith(".c") ? ["cpp", "c"] : ["cpp"];
  const included = ids.map((id) => [
    id,
    { files: { [name]: fileAt(header), [`grader.${id}`]: start }, before },
  ]);
  return { included: Object.fromEntries(included), languages: ids.flatMap(withDialects) };
}
