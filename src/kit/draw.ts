import type { Parts } from "./parts.js";

export interface DrawingStep<Input> {
  draw?(input: Input): unknown;
}

export type Drawer = object;

export function drawerOf<Input>(_step: DrawingStep<Input>, _parts: Parts<Input>): Drawer {
  return {};
}
