import { beforeAll, expect, it } from "vitest";
import { describeWithLanguages } from "../support/programs.js";
import { serve, submitProgram } from "../support/site.js";

describeWithLanguages(["python3", "javascript"])("what pages say of a language", () => {
  let student;

  beforeAll(async () => {
    student = await (await (await serve({ languages: ["python3", "javascript"] })).account()).signIn();
  });

  it("is its name in lists of submissions, while the API gives its id", async () => {
    await submitProgram(student, "python3", "print(sum(map(int, input().split())))");
    for (const path of ["/submissions", `/users/${student.username}`])
      expect((await student.get(path)).text).toContain(">Python 3</td>");
    expect((await student.api("GET", "/submissions")).body.rows[0].language).toBe("python3");
  });

  it("includes the memory that it may use beyond the limit", async () => {
    const { languages } = (await student.api("GET", "/languages")).body;
    const extras = languages.map(({ extraMemoryMiB }) => extraMemoryMiB).filter(Boolean);
    const stated = (await student.get("/problems/sum")).text.matchAll(/May use (\d+) MiB beyond/g);
    expect(extras).not.toEqual([]);
    expect([...stated].map(([, mib]) => Number(mib))).toEqual(extras);
  });
});
