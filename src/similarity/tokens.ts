export interface SourceToken {
  /** A name is anything that its author could have called otherwise. */
  readonly kind: "name" | "word";
  readonly text: string;
  /** Where it starts in the source. */
  readonly at: number;
}

export interface Lexed {
  readonly tokens: SourceToken[];
  /** The rest of the source was not read. */
  readonly cut: boolean;
}

export interface Lexer {
  /** Programs are compared only within a family. */
  readonly family: string;
  lex(source: string): Lexed;
}

export const LITERAL = "<literal>";
export const TYPE = "<type>";

export const word = (text: string, at: number): SourceToken => ({ kind: "word", text, at });

const PIECES = /([\p{L}_$][\p{L}\p{N}_$]*)|(\d[\w.]*)|\+\+|--|&&|\|\||<<|>>|->|::|[-+*/%&|^<>=!]=+|\S/gu;

/** Splits text that a lexer left whole. Its words are names, unless the lexer knew them for keywords. */
export function piecesOf(text: string, start: number, wordsAre: SourceToken["kind"]): SourceToken[] {
  const pieces: SourceToken[] = [];
  // Not matchAll, which copies the pattern for each of a class's million calls.
  for (let match = PIECES.exec(text); match; match = PIECES.exec(text))
    pieces.push({
      kind: match[1] ? wordsAre : "word",
      text: match[2] ? LITERAL : match[0],
      at: start + match.index,
    });
  return pieces;
}
