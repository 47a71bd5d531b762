import { type Message, message } from "../rules/message.js";
import type { CodeFile } from "../rules/submissions/code-files.js";
import { bareLines } from "./highlight.js";
import { slipInLog } from "./slips.js";
import { languageOfFile } from "./table.js";
import type { LanguageInfo } from "./types.js";

/** What only one language's programs hold, by its extension. The first that fits decides. */
const TELLTALES: Readonly<Record<string, RegExp>> = {
  ".cpp": /^[ \t]*(#[ \t]*include[ \t]*<(\w+|bits\/stdc\+\+\.h)>|using namespace std\b)/m,
  ".c": /^[ \t]*#[ \t]*include[ \t]*<\w+\.h>/m,
  ".go": /^package main[ \t\r]*$/m,
  ".cs": /^using System\b/m,
  ".kt": /^fun main\(/m,
  ".java": /^import java\.|\bstatic void main\(/m,
  ".rs": /^fn main\(\)/m,
  ".pas": /^(begin\b.*)?end\.[ \t\r]*$/im,
  ".js": /\bconsole\.log\(/,
  ".py": /^(def \w+\(.*:|print\(.*\)|[\w, ]+=.*\b(input|sys\.stdin\.\w+)\([^;\n]*)[ \t\r]*$/m,
};
/** A compiler that also takes another language's programs. */
const ALSO_TAKES: Readonly<Record<string, string>> = { ".cpp": ".c", ".ts": ".js" };
/** Longer lines are left out, since some telltales take time that grows with the square of a line. */
const SEARCHED_LINES = /^.{1,200}$/gm;

const FULL_WIDTH = /[\u3000\uff01-\uff5e。、“”‘’【】《》‐‑–—−×÷≤≥≠′″]/;
const PLAIN: Readonly<Record<string, string>> = {
  ...{ "。": ".", "、": ",", "“": '"', "”": '"', "‘": "'", "’": "'" },
  ...{ "【": "[", "】": "]", "《": "<", "》": ">" },
  ...{ "‐": "-", "‑": "-", "–": "-", "—": "-", "−": "-", "×": "*", "÷": "/" },
  ...{ "≤": "<=", "≥": ">=", "≠": "!=", "′": "'", "″": '"' },
};
/** What comes along when code is copied from a web page, a slide or a chat. */
const INVISIBLE = /(?! )[\p{Z}\p{Cf}]/u;
/** These languages take every kind of space for a plain one. */
const ANY_SPACE = new Set([".js", ".ts"]);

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

function signHint(sign: string, line: number): Message {
  if (sign === "\u3000") return message("program.hint.fullWidthSpace", { line });
  if (FULL_WIDTH.test(sign))
    return message("program.hint.fullWidth", { line, sign, plain: PLAIN[sign] ?? sign.normalize("NFKC") });
  const code = `U+${sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return message(sign === "\u00a0" ? "language.slip.noBreakSpace" : "language.slip.invisible", {
    line,
    code,
  });
}

function oddSign(source: string, { extensions: [extension = ""] }: LanguageInfo): Message | undefined {
  const lines = bareLines(source.replace(/^\ufeff/, ""), extension.slice(1));
  for (const [index, line] of lines.entries()) {
    const code = ANY_SPACE.has(extension) ? line.replace(/\s/g, "") : line;
    const sign = (code.match(FULL_WIDTH) ?? code.match(INVISIBLE))?.[0];
    if (sign) return signHint(sign, index + 1);
  }
  return undefined;
}

/** For a program that did not compile: a beginner's slip that the compiler's own words do not make plain. */
export function compileHint(
  source: string,
  language: string,
  offered: readonly LanguageInfo[],
  compilerLog = "",
): CompileHint | undefined {
  const chosen = offered.find(({ id }) => id === language);
  if (!chosen) return undefined;
  const other = otherLanguage(source, chosen, offered);
  if (other) return other;
  const text = oddSign(source, chosen) ?? slipInLog(compilerLog, source);
  return text && { text };
}

/** Of several files, it looks at the first that the compiler names. */
export function hintForFiles(
  files: readonly CodeFile[],
  language: string,
  offered: readonly LanguageInfo[],
  compilerLog = "",
): CompileHint | undefined {
  const [first, second] = files;
  if (!second) return compileHint(first?.text ?? "", language, offered, compilerLog);
  const words = compilerLog.match(/[^\s"():]+(?=:\d+[^\n]*error|", line )/gi) ?? [];
  const [blamed] = words.flatMap((word) => files.filter(({ name }) => name === word.replace(/^\.\//, "")));
  const hint = blamed && compileHint(blamed.text, language, offered, compilerLog);
  // Files that are named for one language cannot just be moved to another.
  return hint && !hint.meant
    ? { text: message("code.inFile", { file: blamed.name, text: hint.text }) }
    : undefined;
}
