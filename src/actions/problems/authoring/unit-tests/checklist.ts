import { type Message, message } from "../../../../rules/message.js";
import type { ProblemSpec } from "../../../../rules/problems/problem.js";
import { sightOf } from "../../../../rules/problems/unit-tests/settings.js";

/** What an author should know of a unit-test problem's tests before it is used. */
export function unitFindings({ tests, requiredFiles = [] }: ProblemSpec): {
  readonly outcome: "passed" | "advice" | "failed";
  readonly text: Message;
}[] {
  if (tests.length === 0) return [{ outcome: "failed", text: message("unit.check.noTests") }];
  const count = (sight: string): number => tests.filter((test) => sightOf(test) === sight).length;
  const [shown, waiting] = [count("shown"), count("after-deadline")];
  const sight = shown === 0 ? "noneShown" : shown === tests.length ? "allShown" : "someShown";
  return [
    {
      outcome: "passed",
      text: message("unit.check.tests", { count: tests.length, files: requiredFiles.join(", ") }),
    },
    {
      outcome: sight === "someShown" ? "passed" : "advice",
      text: message(`unit.check.${sight}`, { count: shown }),
    },
    ...(waiting > 0
      ? [{ outcome: "passed", text: message("unit.check.waiting", { count: waiting }) } as const]
      : []),
  ];
}
