import { expect, it } from "vitest";
import { tracedSite } from "../../src/languages/trace.js";

const SOURCE = "public class Tour {\n  two\n  three\n  four\n}\n";
const siteIn = (log, cause = "badIndex", driven = false) =>
  tracedSite({ verdict: "RE", note: { key: `language.cause.${cause}` }, log }, SOURCE, driven);

it.each([
  '  File "main.py", line 4, in <module>\n  File "main.py", line 3, in f\n  File "heapq.py", line 2, in g\nIndexError',
  "java.lang.Error\n\tat java.base/java.util.ArrayList.get(ArrayList.java:2)\n\tat Tour.f(Tour.java:3)\n\tat Tour.main(Tour.java:4)",
  "TypeError: no\n    at f (main.js:3:9)\n    at main.js:4:1",
  "TypeError: no\n    at main.ts:3:9",
  "thread 'main' panicked at main.rs:3:5:\nindex out of bounds",
])("names the innermost own line of %j", (log) => {
  expect(siteIn(log)).toMatchObject({ line: 3, code: "three", report: log });
});

it("blames the call that repeats for too deep a recursion", () => {
  const log = [2, 3, 3, 3].map((line) => `\tat Tour.f(Tour.java:${line})`).join("\n");
  expect(siteIn(log, "stackOverflow").line).toBe(3);
});

it("does not take a driver's line for the submission's, nor one beyond its end", () => {
  const log = '  File "solution.py", line 4, in f\n  File "main.py", line 2, in helper';
  expect(siteIn(log, "badIndex", true).line).toBe(4);
  expect(siteIn('  File "main.py", line 40, in f')).toBeUndefined();
});
