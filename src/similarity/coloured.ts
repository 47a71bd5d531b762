import { decodeHTML } from "entities";
import highlighter from "highlight.js";
import { type Lexed, type Lexer, LITERAL, piecesOf, type SourceToken, TYPE, word } from "./tokens.js";

/** Colouring is slow on some odd texts. */
const LONGEST = 16 * 1024;
const MARKUP = /<span class="(?:hljs-)?([^"]*)">|(<\/span>)|([^<]+)/g;
const STANDS_FOR: Readonly<Record<string, string>> = { string: LITERAL, number: LITERAL, type: TYPE };

function lex(source: string, language: string): Lexed {
  const html = highlighter.highlight(source.slice(0, LONGEST), { language }).value;
  const tokens: SourceToken[] = [];
  const scopes: string[] = [];
  let at = 0;
  for (const [, opened, closed, escaped = ""] of html.matchAll(MARKUP)) {
    if (opened !== undefined) scopes.push(opened);
    if (closed) scopes.pop();
    const text = decodeHTML(escaped);
    const standIn = scopes.map((scope) => STANDS_FOR[scope]).find(Boolean);
    if (text && !scopes.includes("comment")) {
      if (standIn) tokens.push(word(standIn, at));
      else tokens.push(...piecesOf(text, at, scopes.at(-1) === "keyword" ? "word" : "name"));
    }
    at += text.length;
  }
  return { tokens, cut: source.length > LONGEST };
}

/** For a language that an admin added. One that highlight.js does not know is read as if it were C. */
export function colouringLexer(names: readonly string[]): Lexer {
  const known = names.find((name) => highlighter.getLanguage(name));
  return { family: known ?? names.join(), lex: (source: string): Lexed => lex(source, known ?? "c") };
}
