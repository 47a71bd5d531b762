import { type Message, message } from "../message.js";

/** Whether a problem's students get counterexamples, or else what is in the way. */
export const PROSPECTS = [
  "ready",
  "learning",
  "noSolver",
  "noPattern",
  "neither",
  "noTests",
  "switchedOff",
  "never",
] as const;
export type Prospect = (typeof PROSPECTS)[number];

export function prospectMessage(prospect: Prospect): Message {
  return message(`patternPage.prospect.${prospect}`);
}

/** Whether a solver or a pattern would change it. */
export function wantsAuthor(prospect: Prospect): boolean {
  return ["noSolver", "noPattern", "neither", "noTests"].includes(prospect);
}
