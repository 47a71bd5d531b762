import type { Request } from "express";
import type { Confirmable } from "../actions/confirming.js";
import { type Based, OVERTAKEN } from "../actions/revisions.js";
import type { Message } from "../rules/message.js";
import { field } from "./forms.js";

/** What a form with the `revision` partial says that it was filled in from. */
export function basisOf(request: Request): Based {
  return { revision: field(request, "revision") || undefined };
}

/** For a form that is shown. One that comes back keeps its own: only an author who has been told of another's change may save over it. */
export function revisionFor(request: Request, current: string, error?: Message): string {
  return (error?.key !== OVERTAKEN && basisOf(request).revision) || current;
}

/** What a form with the `confirm` partial accepts. */
export function confirmationOf(request: Request): Confirmable {
  return { confirm: field(request, "confirm") };
}
