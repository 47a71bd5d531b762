import { languageOfFile } from "../languages/table.js";
import type { LanguageInfo } from "../languages/types.js";
import { type Message, message } from "../rules/message.js";
import { bareLines } from "./highlight.js";

/** What only one language's programs hold, by its extension. The first that fits decides. */
const TELLTALES: Readonly<Record<string, RegExp>> = {
  ".cpp": /^[ \t]*(#[ \t]*include[ \t]*<(\w+|bits\/stdc\+\+\.h)>|using namespace std\b)/m,
  ".c": /^[ \t]*#[ \t]*include[ \t]*<\w+\.h>/m,
  ".java": /^import java\.|\bstatic void main\(/m,
  ".rs": /^fn main\(\)/m,
  ".js": /\bconsole\.log\(/,
  ".py": /^(def \w+\(.*:|print\(.*\)|[\w, ]+=.*\b(input|sys\.stdin\.\w+)\([^;\n]*)[ \t\r]*$/m,
};
/** A compiler that also takes another language's programs. */
const ALSO_TAKES: Readonly<Record<string, string>> = { ".cpp": ".c", ".ts": ".js" };
/** Longer lines are left out, since some telltales take time that grows with the square of a line. */
const SEARCHED_LINES = /^.{1,200}$/gm;

const FULL_WIDTH = /[\u3000\uff01-\uff5e。、“”‘’【】《》]/;
const PLAIN: Readonly<Record<string, string>> = {
  ...{ "。": ".", "、": ",", "“": '"', "”": '"', "‘": "'", "’": "'" },
  ...{ "【": "[", "】": "]", "《": "<", "》": ">" },
};
const WINDOWS_HEADER = /^[ \t]*#[ \t]*include[ \t]*[<"]((?:windows|conio|stdafx|pch|tchar)\.h)/im;

export interface CompileHint {
  readonly text: Message;
  /** The language that the program seems to be in. */
  readonly meant?: LanguageInfo;
}

function otherLanguage(
  source: string,
  chosen: LanguageInfo,
  offered: readonly LanguageInfo[],
): CompileHint | undefined {
  const [own = ""] = chosen.extensions;
  // Of a language that a site added, nothing is known: it may look like any of these.
  if (!(own in TELLTALES || own in ALSO_TAKES)) return undefined;
  const text = source.match(SEARCHED_LINES)?.join("\n") ?? "";
  const seen = Object.keys(TELLTALES).find((extension) => TELLTALES[extension]?.test(text));
  if (!seen || seen === own || seen === ALSO_TAKES[own]) return undefined;
  const meant = languageOfFile(offered, `main${seen}`);
  return (
    meant && { meant, text: message("program.hint.language", { meant: meant.name, chosen: chosen.name }) }
  );
}

function fullWidthSign(
  source: string,
  { extensions: [extension = ""] }: LanguageInfo,
): CompileHint | undefined {
  const lines = bareLines(source, extension.slice(1));
  const index = lines.findIndex((line) => FULL_WIDTH.test(line));
  const sign = lines[index]?.match(FULL_WIDTH)?.[0];
  if (!sign) return undefined;
  const line = index + 1;
  if (sign === "\u3000") return { text: message("program.hint.fullWidthSpace", { line }) };
  return {
    text: message("program.hint.fullWidth", { line, sign, plain: PLAIN[sign] ?? sign.normalize("NFKC") }),
  };
}

function windowsHeader(source: string): CompileHint | undefined {
  const header = source.match(WINDOWS_HEADER)?.[1];
  return header === undefined ? undefined : { text: message("program.hint.windowsHeader", { header }) };
}

/** For a program that did not compile: a beginner's slip that the compiler's own words do not make plain. */
export function compileHint(
  source: string,
  language: string,
  offered: readonly LanguageInfo[],
): CompileHint | undefined {
  const chosen = offered.find(({ id }) => id === language);
  return (
    chosen &&
    (otherLanguage(source, chosen, offered) ?? fullWidthSign(source, chosen) ?? windowsHeader(source))
  );
}
