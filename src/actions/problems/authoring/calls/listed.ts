// The two boxes of calls. Tests can also change elsewhere, so what was typed is brought into line with them.
import { digestOf } from "../../../../blobs/blobs.js";
import { readCallList } from "../../../../calls/call-list.js";
import { readCall } from "../../../../calls/read.js";
import type { Call } from "../../../../calls/values.js";
import { writeCall } from "../../../../calls/write.js";
import { authorProgramsOf } from "../../../../rules/problems/authoring/programs.js";
import type { Digest, TestCase } from "../../../../rules/problems/problem.js";
import { Refusal } from "../../../../rules/refusal.js";
import { revisionOf } from "../../../revisions.js";
import type { Site } from "../../../site.js";
import type { EditedProblem } from "../draft.js";

export const CALL_LISTS = ["samples", "secret"] as const;
export type ListName = (typeof CALL_LISTS)[number];

/** A longer call, such as one that hardening found, is not put into a box. */
const LONGEST_LISTED_BYTES = 4096;
const HOLDS_NO_CALL = /^\s*(#|\/\/|$)/;

export interface CallList {
  readonly text: string;
  /** The tests that the text stands for, by `keyOfCall`. */
  readonly tests: ReadonlyMap<Digest, TestCase>;
  /** Those that it leaves out, which saving keeps. */
  readonly unlisted: readonly TestCase[];
}

export function inputOf(call: Call): string {
  return `${writeCall(call)}\n`;
}

/** The same however a call was spelt. */
export function keyOfCall(call: Call): Digest {
  return digestOf(inputOf(call));
}

export function listOf({ visibility }: TestCase): ListName {
  return visibility === "sample" ? "samples" : "secret";
}

export function demandFunctions({ spec }: EditedProblem): void {
  if (!spec.functions) throw new Refusal("conflict", "callPage.error.notFunction");
}

export function revisionOfCalls({ current, materials }: EditedProblem): string {
  const calls = current.tests.map((test) => `${listOf(test)} ${test.input}`).sort();
  return revisionOf([authorProgramsOf(current).solver, calls, materials.typedCalls]);
}

export async function callListOf(site: Site, draft: EditedProblem, list: ListName): Promise<CallList> {
  const known = await Promise.all(
    draft.current.tests
      .filter((test) => listOf(test) === list)
      .map(async (test) => {
        if (test.inputBytes > LONGEST_LISTED_BYTES) return { test, key: test.input };
        const call = readCall(String(await site.blobs.read(test.input)));
        return { test, call, key: keyOfCall(call) };
      }),
  );
  const byKey = new Map(known.map(({ key, test }) => [key, test]));
  const stored = draft.materials.typedCalls?.[list];
  const typed = stored ? String(await site.blobs.read(stored)) : "";
  const starts = new Map(readCallList(typed).map(({ line, call }) => [line, keyOfCall(call)]));
  let key: Digest | undefined;
  const kept = typed.split("\n").filter((line, index) => {
    key = starts.get(index + 1) ?? key;
    return HOLDS_NO_CALL.test(line) || (key !== undefined && byKey.has(key));
  });
  const typedKeys = new Set(starts.values());
  const others = known.filter((each) => !typedKeys.has(each.key));
  const lines = [kept.join("\n").trimEnd(), ...others.flatMap(({ call }) => (call ? writeCall(call) : []))];
  return {
    text: lines.filter(Boolean).join("\n"),
    tests: byKey,
    unlisted: others.flatMap(({ call, test }) => (call ? [] : test)),
  };
}
