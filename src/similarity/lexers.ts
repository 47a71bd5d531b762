import { familyOf, GRAMMARS } from "../syntax/grammars.js";
import { lexByParsing } from "./parsed.js";
import type { Lexed, Lexer } from "./tokens.js";

export async function lexerFor(idAndExtensions: readonly string[]): Promise<Lexer> {
  const family = familyOf(idAndExtensions);
  if (!family)
    return (await import("./coloured.js")).colouringLexer(
      idAndExtensions.map((name) => name.replace(/^\./, "")),
    );
  const parser = await GRAMMARS[family].load();
  return { family, lex: (source: string): Lexed => lexByParsing(parser, source) };
}
