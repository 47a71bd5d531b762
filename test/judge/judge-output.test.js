import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { judgeOutput } from "../../src/judge/judge-output.js";
import { compare } from "../../src/rules/judging/compare/compare.js";
import { folderWith } from "../support/folders.js";

const ANSWER = Buffer.from("12 34\n56 78\n");
const OUTPUTS = [
  "12 34\n56 78",
  "12 34  \r\n56 78\n\n",
  "12\n34 56 79\n",
  "12 34 56 78\n",
  "12 345\n",
  "12 34\n",
];
const WAYS = [{}, { spaceSensitive: true }, { lines: "tokens" }, { lines: "trimmed" }, { lines: "exact" }];

test.each(WAYS)(
  "wherever the start of a long output is cut, the ruling is that of the whole: %j",
  async (way) => {
    const comparison = { caseSensitive: true, ...way };
    const path = join(folderWith(), "output");
    for (const whole of OUTPUTS.map((text) => Buffer.from(text))) {
      writeFileSync(path, whole);
      for (let cut = 0; cut < whole.length; cut++) {
        const output = { head: whole.subarray(0, cut), bytes: whole.length, path };
        const { difference } = await judgeOutput({ answer: ANSWER }, output, { comparison });
        expect(difference?.summary).toEqual(compare(ANSWER, whole, comparison)?.summary);
      }
    }
  },
);
