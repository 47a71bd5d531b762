import type { Proposals } from "../judge/panel.js";
import * as texts from "../patterns/shrink/texts.js";

export function smallerTextsFrom(
  ...args: Parameters<typeof texts.smallerTextsFrom>
): { readonly inputs: Proposals["examples"]; readonly next?: number } {
  const { examples, next } = texts.smallerTextsFrom(...args);
  return { inputs: examples, next };
}
