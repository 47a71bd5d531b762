import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { openLog } from "../../src/cli/operating.js";
import { shipped } from "../../src/resources/paths.js";
import { LIMITS } from "../../src/rules/limits.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { answer, FIXTURE_PROBLEMS, judged, serve, submitProgram } from "../support/site.js";

const sumInC = (body = "") => `#include <stdio.h>
int main() { long long a, b; scanf("%lld %lld", &a, &b); ${body} printf("%lld\\n", a + b); }`;

describeWithLanguages(["c", "python3"])("a submitted program", () => {
  let served;
  let student;
  let instructor;

  beforeAll(async () => {
    served = await serve({ languages: ["c", "python3"] });
    student = await (await served.account()).signIn();
    instructor = await (await served.account("instructor")).signIn();
  });

  it("is accepted, and the leaderboard says which way", async () => {
    expect(await submitProgram(student, "c", sumInC())).toMatchObject({
      verdict: "AC",
      score: 100,
      language: "c",
    });
    expect((await student.api("GET", "/leaderboard")).body.rows[0].cells).toContainEqual(
      expect.objectContaining({ kind: "program" }),
    );
    expect((await student.get("/leaderboard")).text).toContain("by program");
  });

  it("tells its student nothing of a secret test, and staff everything", async () => {
    const source =
      "import sys\na, b = map(int, input().split())\nif a == 31330 + 7:\n    print(a, b, file=sys.stderr)\n    print(b * 2)\nelse:\n    print(a + b)";
    const result = await submitProgram(student, "python3", source);
    expect(result).toMatchObject({ verdict: "WA", score: 70 });
    expect(result.tests.filter(({ group }) => group === "2-small")).toEqual([
      { name: "2-small/1", group: "2-small", verdict: "WA" },
    ]);
    expect(result.tests[0].memoryKiB).toBeGreaterThan(0);
    expect(result.groups.length).toBeGreaterThan(1);
    for (const { timeMs, memoryKiB } of result.groups.slice(1))
      expect([timeMs % 50, memoryKiB % 8192]).toEqual([0, 0]);

    const secrets = /\b(31337|4242|35579|8484|known)\b/;
    expect(JSON.stringify(result)).not.toMatch(secrets);
    expect((await student.get(`/submissions/${result.id}`)).text).not.toMatch(secrets);
    expect((await instructor.get(`/submissions/${result.id}`)).text).toMatch(/35579.*8484.*31337 4242/s);
  });

  it("shows the traceback of a crash on a sample, and only the cause on a secret test", async () => {
    const result = await submitProgram(student, "python3", "a, b = map(int, input().split())\nprint(1 // 0)");
    expect(result.message).toMatch(/zero/i);
    expect(result.tests[0].log).toMatch(/line 2.*ZeroDivisionError/s);
    expect(result.tests[1]).toEqual({
      name: "1-zero/1",
      group: "1-zero",
      verdict: "RE",
      note: result.tests[0].note,
    });
  });

  it("is judged on all of a long output", async () => {
    const numbers = Array.from({ length: 50_000 }, (_, index) => index).join("\n");
    const folder = folderWith({
      "long/problem.yaml": "name: Long",
      "long/data/sample/1.in": "1",
      "long/data/sample/1.ans": numbers,
      "long/1.in": "2",
      "long/1.ans": numbers,
    });
    const coder = await (await serve({ languages: ["python3"], packageFolders: [folder] })).account();
    const firstTest = async (printed) =>
      (await submitProgram(coder, "python3", `print(*${printed})`, "long")).tests[0];
    expect((await firstTest("range(50000)")).verdict).toBe("AC");
    expect((await firstTest("range(1, 50001)")).difference.actual.token).toBe("1");
    expect((await firstTest("range(50001)")).difference.actual.token).toBe("50000");
    expect((await firstTest("range(49999)")).difference.expected.token).toBe("49999");
  });

  it("shows the compiler's messages as text", async () => {
    const result = await submitProgram(student, "c", "#error <b>bold</b>");
    expect(result).toMatchObject({ verdict: "CE", score: 0, tests: [] });
    expect(result.compilerLog).toContain("<b>bold</b>");
    expect((await student.get(`/submissions/${result.id}`)).text).not.toContain("<b>");
  });

  it("may have a GBK comment and print invalid bytes, and is still viewable", async () => {
    const source = Buffer.from(`// \xc4\xe3\xba\xc3\n${sumInC('printf("\\xff\\xfe");')}`, "latin1");
    const { body } = await student.api("POST", "/problems/sum/submissions", {
      language: "c",
      source: source.toString("base64"),
      encoding: "base64",
    });
    expect((await judged(student, body.id)).verdict).toBe("WA");
    expect((await student.get(`/submissions/${body.id}`)).status).toBe(200);
    expect((await student.get(`/submissions/${body.id}/source`)).bytes).toEqual(source);
  });

  it("is JE, not the student's fault, when its output cannot be checked", async () => {
    const site = await serve({ languages: ["c"], log: openLog({ logLevel: "silent" }) });
    site.site.pool.compareOutput = () => Promise.reject(new Error("the checker crashed"));
    const [unlucky, teacher] = [await site.account(), await (await site.account("instructor")).signIn()];
    const { id, verdict } = await submitProgram(unlucky, "c", sumInC());
    expect(verdict).toBe("JE");
    expect((await unlucky.api("GET", "/leaderboard")).body.rows).toEqual([]);
    expect((await teacher.get("/manage/judge")).text).toContain(`/submissions/${id}`);
  });

  it.each([
    [{ language: "cobol", source: "x" }, 422],
    [{ language: "c", source: " \n" }, 422],
    [{ language: "c", source: "x".repeat(LIMITS.sourceBytes + 1) }, 413],
  ])("is refused when malformed (%#)", async (body, status) => {
    expect((await student.api("POST", "/problems/sum/submissions", body)).status).toBe(status);
  });

  it("is taken and counted only while the problem takes programs", async () => {
    const site = await serve({ languages: ["c"] });
    const [coder, teacher] = [await site.account(), await site.account("instructor")];
    const best = async () => (await coder.api("GET", "/problems/sum")).body.score;
    await submitProgram(coder, "c", sumInC());
    await teacher.api("PATCH", "/problems/sum", { ways: "answers" });
    await expect(submitProgram(coder, "c", sumInC())).rejects.toThrow("not programs");
    expect(await best()).toBeUndefined();
    await teacher.api("PATCH", "/problems/sum", { ways: "program" });
    expect((await coder.api("POST", "/problems/sum/attempts")).status).toBe(409);
    expect(await best()).toBe(100);
  });

  it("reads and writes files where the problem asks for it", async () => {
    const folder = folderWith();
    cpSync(join(FIXTURE_PROBLEMS, "plain"), join(folder, "plain"), { recursive: true });
    writeFileSync(join(folder, "plain", "assay.yaml"), "file_io: echo");
    const coder = await (await serve({ languages: ["python3"], packageFolders: [folder] })).account();
    expect(
      (await submitProgram(coder, "python3", 'open("echo.out", "w").write(open("echo.in").read())', "plain"))
        .verdict,
    ).toBe("AC");
    expect(
      (await submitProgram(coder, "python3", 'print(open("echo.in").read())', "plain")).message,
    ).toContain("echo.out");
  });
});

describe("a site with no language", () => {
  it("says why it takes no programs, and still judges answers", async () => {
    const student = await (await serve()).account();
    await expect(submitProgram(student, "c", sumInC())).rejects.toThrow("cannot run programs");
    expect((await answer(student)).verdict).toBe("AC");
  });
});

describe("a bundled problem", () => {
  it("has tests of each site's own, which stay the same after a restart", async () => {
    const inputsOf = async (options) => {
      const site = await serve({ packageFolders: [shipped("problems")], ...options });
      const teacher = await site.account("instructor", `teacher${Object.keys(options).length}`);
      const input = (await teacher.api("GET", "/problems/two-coins/tests/site-3-full-1/input")).body;
      const { version } = (await teacher.api("GET", "/problems/two-coins")).body;
      await site.stop();
      return { input, version, dataFolder: site.dataFolder };
    };
    const first = await inputsOf({});
    expect(await inputsOf({ dataFolder: first.dataFolder })).toEqual(first);
    expect((await inputsOf({})).input).not.toBe(first.input);
  });
});
