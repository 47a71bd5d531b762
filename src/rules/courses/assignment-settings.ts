import type { Change } from "../fields.js";
import { message } from "../message.js";
import { Refusal } from "../refusal.js";
import { changed } from "../settings.js";
import { type AssignmentSettings, assignmentSettings } from "./assignment.js";
import { deadlinesOf } from "./deadlines.js";

/** Its texts are the caller's to check. */
export function changedAssignment(
  before: Partial<AssignmentSettings>,
  change: Change<typeof assignmentSettings>,
  zone: string,
): AssignmentSettings {
  const after = changed(assignmentSettings, before, change, {
    zone,
    label: (name) => message(`homework.field.${name}`),
  });
  if (after.dueAt <= after.opensAt) throw new Refusal("invalid", "homework.error.dueFirst");
  if (after.cutOffAt !== null && after.cutOffAt < deadlinesOf({ ...after, cutOffAt: null }).lateAfter)
    throw new Refusal("invalid", "homework.error.cutOffFirst");
  if (after.cutOffAt === null && after.penaltyPerDay > 0)
    throw new Refusal("invalid", "homework.error.penaltyAlone");
  return after;
}
