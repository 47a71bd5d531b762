import { counted, type Message, message } from "../message.js";
import { announcedTime } from "../times.js";
import type { AssignmentSettings } from "./assignment.js";
import type { Deadlines } from "./deadlines.js";

function lateRule({ penaltyPerDay }: AssignmentSettings, deadlines: Deadlines, zone: string): Message {
  if (deadlines.closesAt === deadlines.lateAfter) return message("homework.policy.noLateWork");
  const until = announcedTime(deadlines.closesAt, zone);
  return penaltyPerDay > 0
    ? message("homework.policy.penalty", { until, percent: penaltyPerDay })
    : message("homework.policy.lateIsFree", { until });
}

/** An assignment's rules in plain words, for someone with these deadlines. */
export function policyOf(assignment: AssignmentSettings, deadlines: Deadlines, zone: string): Message[] {
  const { graceMinutes, tries, ways } = assignment;
  const [opens = "", due = ""] = [deadlines.opensAt, deadlines.dueAt].map((at) => announcedTime(at, zone));
  return [
    message("homework.policy.opens", { opens }),
    message(deadlines.extended ? "homework.policy.extended" : "homework.policy.due", { due }),
    ...counted("homework.policy.grace", graceMinutes),
    lateRule(assignment, deadlines, zone),
    tries === null ? message("homework.policy.anyTries") : message("homework.policy.tries", { count: tries }),
    message(`homework.policy.ways.${ways}`),
  ];
}
