import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { importProblems } from "../../src/actions/problems/importing/import.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { pairsOf, sourcesOf, TEXTBOOK } from "../fixtures/textbook/pairs.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { explained, serve, submitProgram } from "../support/site.js";

const MOST_TOKENS = 20;
const NAMES = Object.keys(TEXTBOOK);
const FAULTS = NAMES.flatMap((name) => {
  const folder = join(sourcesOf(name), "submissions", "wrong_answer");
  return readdirSync(folder).map((file) => ({
    name,
    file,
    source: readFileSync(join(folder, file), "utf8"),
  }));
});

describeWithLanguages(["c", "python3"])(
  "a class that submits at once to problems that were just imported as pairs",
  () => {
    let submissions;

    beforeAll(async () => {
      const { site, account } = await serve({ languages: ["c", "python3"], packageFolders: [] });
      for (const slug of NAMES) {
        const path = folderWith({ ...pairsOf(slug), "std.c": readFileSync(join(sourcesOf(slug), "std.c")) });
        await importProblems(site, OPERATOR, { path, slug, publish: true });
      }
      const students = await Promise.all(FAULTS.map(() => account()));
      submissions = await Promise.all(
        FAULTS.map(async ({ name, file, source }, index) => {
          const { id } = await submitProgram(
            students[index],
            file.endsWith(".py") ? "python3" : "c",
            source,
            name,
          );
          return explained(students[index], id);
        }),
      );
    });

    test.each(FAULTS)("$name, $file: a short, legal input with the right answer", (fault) => {
      const { isLegal, answer, sample } = TEXTBOOK[fault.name];
      const submission = submissions[FAULTS.indexOf(fault)];
      expect(submission).toMatchObject({ verdict: "WA", counterexample: { verdict: "WA" } });
      const { input, expected } = submission.counterexample;
      expect(input).not.toBe(sample);
      expect(input).toSatisfy(isLegal);
      expect(input).toSatisfy((text) => text.match(/\S+/g).length <= MOST_TOKENS);
      expect(expected).toBe(`${answer(input)}\n`);
    });
  },
);
