import { setTimeout } from "node:timers/promises";
import type { Prospect } from "../../../rules/problems/prospects.js";
import type { Problem } from "../../../store/problems/problems.js";
import type { Site } from "../../site.js";
import { fetchVersion } from "../versions.js";
import { patternStateOf, studied } from "./state.js";

const PAGE_PATIENCE_MS = 700;

export function prospectOf(site: Site, problem: Problem): Prospect {
  const { status, pending, explains, reference, text } = patternStateOf(site, problem.id);
  if (status === "unsuited") return "never";
  if (!problem.help.counterexamples) return "switchedOff";
  if (pending) return "learning";
  if (explains) return "ready";
  const { tests, module } = fetchVersion(site, problem.versionId).spec;
  if (text !== undefined || Object.keys(module?.programs?.generators ?? {}).length > 0) return "noSolver";
  if (tests.length === 0) return "noTests";
  return reference ? "noPattern" : "neither";
}

/** Studies these problems in turn, and waits for so long at most. What is left then goes on in the background. */
export async function awaitStudies(
  site: Site,
  problemIds: readonly number[],
  ms = PAGE_PATIENCE_MS,
): Promise<void> {
  const deadline = setTimeout(ms, "late", { ref: false });
  for (const id of problemIds) {
    // A study that fails has logged why, and its problem still counts as being learned.
    const study = studied(site, id).catch(() => {});
    if ((await Promise.race([study, deadline])) === "late") return;
  }
}
