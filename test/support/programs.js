import { describe } from "vitest";
import { openRunner } from "../../src/cli/runner.js";
import { TOOL_CACHE } from "./tool-cache.js";

async function availableLanguages() {
  const runner = await openRunner(`${TOOL_CACHE}/no-site`, { cacheFolder: TOOL_CACHE, slots: 1 });
  const { sandbox, languages } = runner.status;
  await runner.close();
  return sandbox.tier ? languages.filter(({ available }) => available !== false).map(({ id }) => id) : [];
}

const available = process.env.CI === "true" ? undefined : await availableLanguages();

/** Skipped where the sandbox or one of these languages is missing, except under CI, where it then fails. */
export function describeWithLanguages(ids) {
  return describe.skipIf(available && !ids.every((id) => available.includes(id)));
}
