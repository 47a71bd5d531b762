// Joins a C or C++ submission to its driver. Each call is made from the end of the file that defines the function,
// which can see it even if it is static. What cannot be called costs its own calls, and the rest still compiles.
import { HEADER } from "../../languages/layout.js";
import { filesOf, sourceText } from "../../languages/source.js";
import type { Source } from "../../languages/types.js";
import type { Signature } from "../../rules/problems/signature.js";
import type { CallCode } from "./c-call.js";
import { type Declaration, declarationsIn, type Words } from "./declarations.js";
import { unqualified } from "./declared-types.js";
import type { Driven } from "./driver.js";
import { driverText, reservedWords } from "./plain-types.js";

export interface NativeCalling {
  readonly extension: ".c" | ".cpp";
  /** `named` are the functions of the right name, at least one. A string names a slip. */
  call(
    named: readonly Declaration[],
    signature: Signature,
    aliases: ReadonlyMap<string, Words>,
    prefix: string,
  ): (CallCode & { readonly declaration: Declaration }) | string;
}

export const C_WORDS = reservedWords(
  "asm auto bool break case char const continue default do double else enum extern false float for goto if inline",
  "int long main register restrict return short signed sizeof static struct switch true typedef typeof union",
  "unsigned void volatile while",
);
const CODE = /^$|\.(c|cc|cpp|cxx|c\+\+)$/i;

/** To call it would be undefined behaviour, which hides the slip behind a crash or a number from nowhere. */
function lacksReturn({ result, gives }: Declaration): boolean {
  return !gives && !["void", "auto", ""].includes(unqualified(result).join());
}

export function wrapNative(source: Source, functions: readonly Signature[], caller: NativeCalling): Driven {
  const isCpp = caller.extension === ".cpp";
  const files = filesOf(source)
    .filter(([name], index) => index === 0 || CODE.test(name) || HEADER.test(name))
    .map(([name, bytes]) => ({
      name,
      text: sourceText(bytes),
      calls: [] as (CallCode & { entry: string; position: number })[],
    }))
    .map((file) => ({ ...file, ...declarationsIn(file.text) }));
  const aliases = new Map(files.toReversed().flatMap((file) => [...file.aliases]));
  const defined = files.flatMap((file) => file.functions);
  const entries: string[] = [];
  const branches = functions.map((signature, index) => {
    const entry = `assay_call${index}`;
    const named = defined.filter(({ name }) => name === signature.name);
    const call = named.length > 0 ? caller.call(named, signature, aliases, entry) : "missing";
    if (typeof call === "string") return `slip("${call}");`;
    if (lacksReturn(call.declaration)) return `slip("${call.declaration.prints ? "printed" : "noReturn"}");`;
    const home = files.find(({ name, functions }) => CODE.test(name) && functions.includes(call.declaration));
    (home ?? files[0])?.calls.push({ ...call, entry, position: home ? call.declaration.position : 0 });
    entries.push(entry);
    return `${entry}();`;
  });

  const macros = new Set(files.flatMap((file) => [...file.macros.keys()]));
  const joined = files.flatMap(({ name, text, calls, macros: own }): [string, Buffer][] => {
    // A type is spelt under the macros that held where its function stands.
    const types = calls
      .toSorted((a, b) => b.position - a.position)
      .flatMap(({ types, position }) => [
        ...[...own].flatMap(([macro, at]) => (position > 0 && at > position ? `#undef ${macro}` : [])),
        ...types,
      ]);
    const lines = [
      `${text}\n\n#line 1 "assay-driver"`,
      ...types,
      ...Array.from(macros, (macro) => `#undef ${macro}`),
      `#include "assay-driver.${isCpp ? "hpp" : "h"}"`,
      ...calls.flatMap(({ entry, body }) => [`void ${entry}(void) {`, ...body, "}"]),
    ];
    return calls.length > 0 ? [[name, Buffer.from(`${lines.join("\n")}\n`)]] : [];
  });
  const driver = [
    driverText("assay-driver.c"),
    ...entries.map((entry) => `void ${entry}(void);`),
    "static void call_by_name(void) {",
    ...functions.map(({ name }, index) => `if (is_called("${name}")) { ${branches[index]} return; }`),
    'slip("missing");',
    "}\n",
  ];
  const added = {
    "assay-driver.h": driverText("assay-driver.h"),
    ...(isCpp && { "assay-driver.hpp": driverText("assay-driver.hpp") }),
    // Files are linked in the order of their names.
    [`~assay-driver${caller.extension}`]: driver.join("\n"),
  };
  return {
    source: Buffer.isBuffer(source)
      ? (joined[0]?.[1] ?? source)
      : { ...source, files: new Map([...source.files, ...joined]) },
    inclusion: {
      files: Object.fromEntries(Object.entries(added).map(([name, text]) => [name, Buffer.from(text)])),
    },
  };
}
