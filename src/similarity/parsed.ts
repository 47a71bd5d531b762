import type { Parser, Tree } from "@lezer/common";
import { MOST_TOKENS } from "../rules/courses/similarity.js";
import { asWhileLoop } from "./normalise.js";
import { type Lexed, LITERAL, piecesOf, type SourceToken, TYPE, word } from "./tokens.js";

/** Of the nodes of Lezer's grammars for C++, Java, JavaScript, Python and Rust. */
const IGNORED =
  /Comment$|^(Import(Declaration|Statement)|(Using|Use|Package)Declaration|PreprocDirective|TypeDefinition|AliasDeclaration|Modifiers|Throws|TypeAnnotation|TypeDef|Attribute)$/;
const LITERALS =
  /^(\w*String|Number|Integer|Float|Char|(Integer|FloatingPoint|String|Char|Character|Boolean)Literal|TextBlock|Boolean|True|False|RegExp)$/;
const TYPES = /^(PrimitiveType|SizedTypeSpecifier|TypeIdentifier|TypeName|auto|var|void)$/;
const NAMES = /Identifier$|Name$|Definition$/;

/** Counted in steps, not time, so that every run reads as much. A long comment is a single step. */
const MOST_STEPS = 6 * MOST_TOKENS;

function parseStart(parser: Parser, source: string): Tree {
  const parse = parser.startParse(source);
  for (let steps = 0; ; steps++) {
    if (steps === MOST_STEPS) parse.stopAt(parse.parsedPos);
    const tree = parse.advance();
    if (tree) return tree;
  }
}

export function lexByParsing(parser: Parser, source: string): Lexed {
  const tree = parseStart(parser, source);
  const tokens: SourceToken[] = [];
  const loopStarts: number[] = [];
  let read = 0;
  const full = (): boolean => tokens.length >= 2 * MOST_TOKENS;
  /** The tree has no nodes for some punctuation, which lies between those that it has. */
  const readTo = (end: number, wordsAre: SourceToken["kind"] = "word"): void => {
    if (end <= read) return;
    for (const token of piecesOf(source.slice(read, end), read, wordsAre)) {
      if (full()) break;
      tokens.push(token);
    }
    read = end;
  };

  tree.iterate({
    enter({ name, from, to, type }): boolean {
      if (full()) return false;
      readTo(from);
      if (name === "ForStatement") loopStarts.push(tokens.length);
      if (LITERALS.test(name)) tokens.push(word(LITERAL, from));
      else if (TYPES.test(name)) tokens.push(word(TYPE, from));
      else if (type.isError || !IGNORED.test(name)) return true;
      read = to;
      return false;
    },
    leave({ name, to, type }): void {
      readTo(to, type.isError || NAMES.test(name) ? "name" : "word");
      if (name === "ForStatement") tokens.push(...asWhileLoop(tokens.splice(loopStarts.pop() ?? 0)));
    },
  });
  return { tokens, cut: full() || tree.length < source.trimEnd().length };
}
