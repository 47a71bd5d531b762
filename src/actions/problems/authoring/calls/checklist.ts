import { type Message, message } from "../../../../rules/message.js";
import { type ProblemSpec, SAMPLE_GROUP } from "../../../../rules/problems/problem.js";
import { listOf } from "./listed.js";

interface CallItem {
  readonly outcome: "passed" | "advice" | "failed";
  readonly text: Message;
  readonly fix: "edit/calls";
}

export function callItems({ tests }: ProblemSpec): CallItem[] {
  const item = (outcome: CallItem["outcome"], key: string, count?: number): CallItem => ({
    outcome,
    text: message(`callPage.check.${key}`, count ? { count } : undefined),
    fix: "edit/calls",
  });
  if (tests.length === 0) return [item("failed", "noCalls")];
  const secret = tests.filter((test) => listOf(test) === "secret");
  const samples = tests.length - secret.length;
  const isConstant = new Set(secret.map(({ answer }) => answer)).size === 1;
  const scores = tests.some(({ group }) => group !== SAMPLE_GROUP);
  return [
    samples > 0 ? item("passed", "samples", samples) : item("advice", "noSamples"),
    secret.length > 0
      ? item("passed", "secret", secret.length)
      : item(scores ? "advice" : "failed", "noSecret"),
    ...(isConstant ? [item("advice", "constant")] : []),
  ];
}
