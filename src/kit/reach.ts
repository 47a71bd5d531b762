import type { Parts } from "./parts.js";

export type Surveyor = object;

export function surveyorOf<Input>(_parts: Parts<Input>): Surveyor {
  return {};
}
