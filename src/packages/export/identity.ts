import { digestOf } from "../../blobs/blobs.js";
import type { BuiltProblem } from "../../rules/problems/problem.js";

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** What a package without a uuid is known by: its name, texts and tests, as the digits of a uuid. */
export function fingerprintOf(name: string, { content, spec }: BuiltProblem): string {
  const { title, statement } = content;
  const tests = spec.tests.map(({ input, answer }) => [input, answer]);
  const hash = digestOf(JSON.stringify([name, title, statement.markdown, statement.files, tests]));
  return hash.replace(/^(.{12}).(.{3}).(.{15}).*/, "$18$28$3");
}

/** The package's own uuid, unless other judges would refuse it as none. */
export function exportedUuid({ materials: { uuid } }: BuiltProblem, digits: string): string {
  return uuid && UUID.test(uuid) ? uuid : digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
