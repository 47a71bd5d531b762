import { counted, type Message } from "../../message.js";
import type { TestCase } from "../problem.js";
import { testNamer } from "../tests/names.js";
import { settingsOf, sightOf, withSettings } from "./settings.js";

/**
 * The tests of changed files, with the settings that they had. A test is known by its id, or by its name if its
 * file was renamed. Where any test was kept from students, a new one waits for its author to say what they may see.
 */
export function carriedOver(
  before: readonly TestCase[],
  found: readonly TestCase[],
): { tests: TestCase[]; notes: Message[] } {
  const ids = new Set(found.map(({ input }) => input));
  const byId = new Map(before.map((test) => [test.input, test]));
  const byName = new Map(before.flatMap((test) => (ids.has(test.input) ? [] : [[test.name, test]])));
  const formers = found.map(({ input, name }) => byId.get(input) ?? byName.get(name));
  const isGuarded = before.some((test) => sightOf(test) !== "shown");
  const tests = found.map((test, index) => {
    const former = formers[index];
    if (!former) return withSettings(test, { visibility: isGuarded ? "after-deadline" : "shown" });
    const { name, ...settings } = settingsOf(former);
    // A title that came from the file follows the file.
    const isChosen = typeof name !== "string" || testNamer([])(name) !== former.name;
    return withSettings(test, { ...settings, ...(isChosen && { name }) });
  });
  const note = (key: string, some: readonly TestCase[]): Message[] =>
    counted(key, some.length, { names: some.map(({ name }) => name).join(", ") });
  const added = before.length > 0 ? found.filter((_, index) => !formers[index]) : [];
  const gone = before.filter((test) => !formers.includes(test));
  return {
    tests,
    notes: [
      ...note(isGuarded ? "unit.note.addedHidden" : "unit.note.added", added),
      ...note("unit.note.gone", gone),
    ],
  };
}
