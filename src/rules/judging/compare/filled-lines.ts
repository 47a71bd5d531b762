// The comparisons by lines that ignore blank ones, as DMOJ's and SYZOJ's do.
import { type LayoutFault, nextThing, wrongBreak } from "./layout.js";
import { LINE_FEED, skipSpace, tokenEnd } from "./tokens.js";

/** Where the line of the token at `token` starts, or -1 if the token before it, which ends at `from`, is on it too. */
function lineStart(text: Buffer, from: number, token: number): number {
  for (let at = token; at > from; at--) if (text[at - 1] === LINE_FEED) return at;
  return from === 0 ? 0 : -1;
}

function breakAfter(text: Buffer, from: number, token: number, breaks: boolean): number {
  return breaks ? text.indexOf(LINE_FEED, from) : token;
}

/** Between texts whose tokens all agree. With `indented`, a line starts with spaces in both or in neither. */
export function firstWrongFilledLine(
  answer: Buffer,
  output: Buffer,
  indented: boolean,
): LayoutFault | undefined {
  for (let aFrom = 0, oFrom = 0; ; ) {
    const a = skipSpace(answer, aFrom);
    const o = skipSpace(output, oFrom);
    if (a === answer.length) return undefined;
    const aLine = lineStart(answer, aFrom, a);
    const oLine = lineStart(output, oFrom, o);
    if (aLine < 0 !== oLine < 0) {
      const expected = nextThing(answer, breakAfter(answer, aFrom, a, aLine >= 0));
      return wrongBreak(expected, nextThing(output, breakAfter(output, oFrom, o, oLine >= 0)), false);
    }
    if (indented && aLine >= 0 && aLine < a !== oLine < o)
      return { kind: "indent", expected: nextThing(answer, aLine), actual: nextThing(output, oLine) };
    aFrom = tokenEnd(answer, a);
    oFrom = tokenEnd(output, o);
  }
}
