import type { Say } from "../resources/catalogue.js";
import type { ResultJson } from "../resources/result-json.js";
import { message } from "../rules/message.js";
import { indented } from "./printable.js";
import { tableOf } from "./table.js";

const MOST_EXPLAINED = 10;

/** Every test with its points, and then why each failed. Empty for any other kind of problem. */
export function unitTestsText(tests: ResultJson["tests"], say: Say): string {
  if (tests[0]?.maxPoints === undefined) return "";
  const rows = tests.map(({ verdict, points, maxPoints, name, title = name }) => [
    verdict,
    `${points}/${maxPoints}`,
    title,
  ]);
  const failures = tests
    .filter(({ verdict }) => verdict !== "AC")
    .slice(0, MOST_EXPLAINED)
    .map(({ name, title = name, feedback, note, log, visibility }) => {
      const kept = visibility !== "shown" && !feedback && say(message(`unit.result.kept.${visibility}`));
      const printed = log?.trim() && `${say(message("unit.result.printed"))}\n${indented(log)}`;
      const lines = [feedback, note, kept, printed].filter(Boolean);
      return lines.length > 0 ? `${title}\n${indented(lines.join("\n"))}` : "";
    });
  return [tableOf(rows, [1]), ...failures].filter(Boolean).join("\n\n");
}
