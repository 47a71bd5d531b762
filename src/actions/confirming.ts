import { type Message, message } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { revisionOf } from "./revisions.js";

export const UNCONFIRMED = "confirm.needed";

export interface Confirmable {
  /** True accepts whatever follows. A page sends the refusal's `token`, which accepts only what it showed. */
  readonly confirm?: boolean | string;
}

/** Refuses a change with consequences that cannot be taken back, unless they are accepted. Call it inside its transaction. */
export function demandConfirmation({ confirm }: Confirmable, all: readonly Message[]): void {
  if (all.length === 0 || confirm === true) return;
  const token = revisionOf(all);
  if (confirm === token) return;
  const consequences = all.reduce((first, second) => message("confirm.both", { first, second }));
  throw new Refusal("conflict", UNCONFIRMED, { consequences, token });
}
