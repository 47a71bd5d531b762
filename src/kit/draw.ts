import { runInNewContext } from "node:vm";
import type { Picture } from "../rules/problems/drawing.js";
import type { Parts } from "./parts.js";

const MOST_CASES = 4;
const TIMEOUT_MS = 2000;

/** Pictures of some of an input's cases, each with its number from 1. */
export interface DrawnCases {
  readonly cases: number;
  readonly pictures: readonly (Picture & { readonly number: number })[];
}

export interface DrawingStep<Input> {
  /** The input with its solution, or nothing if it is too large to draw. */
  draw?(input: Input): Picture | DrawnCases | undefined;
}

export interface Drawer {
  /** Unchecked: `drawingSchema` says whether it may be shown. */
  draw(input: Uint8Array): DrawnCases | undefined;
}

/** Makes the `draw` of a problem with several cases in an input. It draws the first few that it can. */
export function eachCase<Case>(
  drawCase: (one: Case) => Picture | undefined,
): (cases: readonly Case[]) => DrawnCases {
  return (cases) => {
    const pictures = [];
    for (const [index, one] of cases.entries()) {
      const picture = drawCase(one);
      if (picture) pictures.push({ ...picture, number: index + 1 });
      if (pictures.length === MOST_CASES) break;
    }
    return { cases: cases.length, pictures };
  };
}

export function drawerOf<Input>(step: DrawingStep<Input>, parts: Parts<Input>): Drawer {
  return {
    draw(bytes): DrawnCases | undefined {
      const input = parts.parse(bytes);
      // A reader is waiting, so an endless loop is cut far sooner than the pool would cut it.
      const drawn: Picture | DrawnCases | undefined = runInNewContext(
        "draw()",
        { draw: () => step.draw?.(input) },
        { timeout: TIMEOUT_MS },
      );
      if (!drawn) return undefined;
      if (!("pictures" in drawn)) return { cases: 1, pictures: [{ ...drawn, number: 1 }] };
      return drawn.pictures.length > 0 ? drawn : undefined;
    },
  };
}
