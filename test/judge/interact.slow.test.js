import { beforeEach, describe, expect, it } from "vitest";
import { Blobs } from "../../src/blobs/blobs.js";
import { Jury } from "../../src/judge/jury.js";
import { runTest } from "../../src/judge/run-test.js";
import { compare } from "../../src/rules/judging/compare/compare.js";
import { LIMITS, needs, openRunner } from "../languages/support.js";
import { folderWith } from "../support/folders.js";

const runner = await openRunner({ only: ["c", "python3"], slots: 4 });
const blobs = new Blobs(folderWith({}));
const comparer = {
  blobs,
  jury: new Jury(blobs, async () => runner),
  compareOutput: async (answer, output, how) => compare(await blobs.read(answer), output, how),
};
const TEST = { input: await blobs.put("21\n"), answer: await blobs.put("42\n"), group: "secret", points: 10 };

beforeEach(async ({ skip }) => {
  await needs(runner, "python3", skip);
  await needs(runner, "c", skip);
});

async function authors(convention, source, more) {
  const files = { "main.py": await blobs.put(`import sys, time\n${source}`) };
  return { convention, args: [], program: { language: "python3", main: "main.py", files }, ...more };
}

const ASKS = "n = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nsaid = sys.stdin.readline().strip()\n";
const JUDGES = `${ASKS}open(sys.argv[3] + "judgemessage.txt", "w").write(f"got [{said}]")\nexit(42 if said == str(2 * n) else 43)`;
const WRITES = `${ASKS}if not said.isdigit(): sys.exit("wrong answer no number")\nopen(sys.argv[2], "w").write(said)`;
const RIGHT = 'printf("%d\\n", 2 * n); fflush(stdout);';
const WRONG = 'puts("0"); fflush(stdout);';

/** `body` is C, which runs once `n` is read. */
async function runOf(body, interactor, more, test = TEST) {
  const source = `#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int n; scanf("%d", &n); ${body} }`;
  const { program } = await runner.compile("c", Buffer.from(source));
  const spec = { ...LIMITS, timeLimitMs: 100, comparison: {}, interactor: await interactor, ...more };
  try {
    return await runTest(program, test, spec, comparer);
  } finally {
    await program.discard();
  }
}

const outcomeOf = async (...args) => (await runOf(...args)).outcome;

describe.concurrent("an ICPC interactor", () => {
  it.for([
    ["is right", RIGHT, { verdict: "AC", staffFeedback: "got [42]" }],
    ["is wrong", WRONG, { verdict: "WA", staffFeedback: "got [0]" }],
    ["says nothing", "", { verdict: "WA", staffFeedback: "got []" }],
    [
      "crashes for want of a reply to a wrong answer",
      `${WRONG} if (scanf("%d", &n) < 1) abort();`,
      { verdict: "WA", note: undefined },
    ],
    ["crashes first", "abort();", { verdict: "RE" }],
    ["crashes after a right answer", `${RIGHT} scanf("%d", &n); abort();`, { verdict: "RE" }],
    ["never answers", "for (;;);", { verdict: "TLE", note: undefined }],
    ["prints for ever after a right answer", `for (;;) { ${RIGHT} }`, { verdict: "TLE" }],
    [
      "does not flush",
      'printf("42\\n"); scanf("%d", &n);',
      { verdict: "TLE", note: { key: "language.cause.notFlushed" } },
    ],
    ["looks for the input", `if (!fopen("input", "r")) { ${RIGHT} }`, { verdict: "AC" }],
  ])("judges a program that %s", async ([, body, expected]) => {
    expect(await outcomeOf(body, authors("icpc", JUDGES))).toMatchObject(expected);
  });

  it("may compute for longer than the program's whole time on the clock", async () => {
    const slow = authors("icpc", `while time.process_time() < 2.3: pass\n${JUDGES}`);
    expect(await outcomeOf(RIGHT, slow)).toMatchObject({ verdict: "AC" });
  });

  it("may be held up for as long", async () => {
    expect(await outcomeOf(RIGHT, authors("icpc", `time.sleep(3.5)\n${JUDGES}`))).toMatchObject({
      verdict: "AC",
    });
  });

  it("has its dialogue written down on a sample, and on no other test", async () => {
    const printedIn = async (group) =>
      String((await runOf(WRONG, authors("icpc", JUDGES), {}, { ...TEST, group })).printed.head);
    expect([await printedIn("sample"), await printedIn("secret")]).toEqual(["< 21\n> 0\n", ""]);
  });

  it("shows the start of an endless dialogue", async () => {
    const { outcome, printed } = await runOf(
      `for (;;) printf("%999d\\n", 42);`,
      authors("icpc", JUDGES),
      {},
      { ...TEST, group: "sample" },
    );
    expect([outcome.verdict, printed.head.length]).toEqual(["TLE", 65_536]);
  });

  it("gives part of the points", async () => {
    const scoring = authors("icpc", `open("score.txt", "w").write("4")\n${JUDGES}`);
    expect(await outcomeOf(RIGHT, scoring)).toMatchObject({ verdict: "WA", credit: 0.4 });
    expect((await outcomeOf(`${RIGHT} abort();`, scoring)).verdict).toBe("RE");
  });

  it.for(["1 / 0", "exit(0)", "import os; os.abort()"])(
    "is itself at fault if it ends by %s",
    async (ending) => {
      for (const body of [RIGHT, "abort();"])
        await expect(outcomeOf(body, authors("icpc", ASKS + ending))).rejects.toMatchObject({
          code: "unavailable",
        });
    },
  );
});

describe.concurrent("a testlib interactor", () => {
  it("may reject", async () => {
    expect(await outcomeOf('puts("x");', authors("testlib", WRITES))).toMatchObject({
      verdict: "WA",
      feedback: "wrong answer no number",
    });
  });

  it("has its file compared with the answer, unless it decides", async () => {
    expect((await outcomeOf(RIGHT, authors("testlib", WRITES))).verdict).toBe("AC");
    expect((await outcomeOf(WRONG, authors("testlib", WRITES))).difference.actual.token).toBe("0");
    expect((await outcomeOf(WRONG, authors("testlib", WRITES, { decides: true }))).verdict).toBe("AC");
  });

  it("has its file, of any size, given to the checker", async () => {
    const checker = await authors("testlib", "sys.exit(str(len(open(sys.argv[2]).read())))");
    const long = authors("testlib", `${ASKS}open(sys.argv[2], "w").write(said * 100_000)`);
    expect(await outcomeOf(RIGHT, long, { checker })).toMatchObject({ verdict: "WA", feedback: "200000" });
  });
});
