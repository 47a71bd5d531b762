import { beforeAll, describe, expect, it } from "vitest";
import { folderWith } from "../support/folders.js";
import { inFolder, ratioPackage } from "../support/scored-problems.js";
import { answer, judged, serve, submitProgram } from "../support/site.js";
import { unzipBuffer } from "../support/zip.js";

let student;
let teacher;

beforeAll(async () => {
  const packages = folderWith({
    ...inFolder("ratio", ratioPackage("type: scoring\nlanguages: [python3]")),
    ...inFolder("outputs", ratioPackage("type: [scoring, submit-answer]")),
  });
  const served = await serve({
    packageFolders: [packages],
    languages: ["python3", "c"],
    submissionsPerMinute: 0,
  });
  student = await (await served.account()).signIn();
  teacher = await (await served.account("instructor")).signIn();
});

describe("a problem with partial credit", () => {
  it("scores a partly right program, and keeps the checker's words for staff", async () => {
    const result = await submitProgram(student, "python3", "print(10)", "ratio");
    expect(result).toMatchObject({ verdict: "WA", partial: true, score: 44 });
    expect(result.tests.map(({ credit }) => credit)).toEqual([undefined, 0.5, 0.25, 0.1]);
    const { text } = await student.get(`/submissions/${result.id}`);
    expect(text).toContain("Partly right");
    expect(text + JSON.stringify(result)).not.toContain("the best is");
    expect((await teacher.get(`/submissions/${result.id}`)).text).toContain("the best is 20");
    expect((await judged(teacher, result.id)).tests[1].feedback).toContain("the best is 20");
  });

  it("takes and offers only its own languages", async () => {
    for (const path of ["submissions", "runs"]) {
      const { status, body } = await student.api("POST", `/problems/ratio/${path}`, {
        language: "c",
        source: "x",
        ...(path === "runs" && { input: "1" }),
      });
      expect([status, body.error.message]).toEqual([422, expect.stringContaining("one of: python3.")]);
    }
    const { text } = await student.get("/problems/ratio");
    expect([...text.matchAll(/<option value="(\w+)"/g)].map(([, id]) => id)).toEqual(["python3"]);
  });

  it("says how it is judged, and offers no answers where there are no inputs", async () => {
    const { text } = await student.get("/problems/ratio?way=answers");
    expect(text).toMatch(/any of them is accepted.*own share.*does worst/s);
    expect(text).not.toContain("Answer your own inputs");
  });
});

describe("an output-only problem", () => {
  it("takes no program, whatever its settings are told", async () => {
    await teacher.api("PATCH", "/problems/outputs", { ways: "both" });
    const { body } = await student.api("POST", "/problems/outputs/submissions", {
      language: "python3",
      source: "1",
    });
    expect(body.error.message).toBe("This problem takes answers, not programs.");
  });

  it("hands out every input, and keeps the best output for each until all are right", async () => {
    const { id } = (await student.api("POST", "/problems/outputs/attempts")).body;
    const inputs = await unzipBuffer((await student.get(`/attempts/${id}/inputs.zip`)).bytes);
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(["a.in", "b.in", "c.in", "d.in"]));

    const { location } = await student.post(`/attempts/${id}/answers`, {}, { "a.out": "5", "b.out": "15" });
    const first = await judged(student, location.split("/").at(-1));
    expect(first).toMatchObject({ partial: true, score: 40 });
    expect(JSON.stringify(first)).not.toContain("the best is");
    expect((await student.get("/problems/outputs")).text).toMatch(/Best: 50%.*Best: 75%/s);

    const send = (outputs) => answer(student, "outputs", (_, { name }) => outputs[name]);
    expect((await send({ a: "10", b: "1", c: "20", d: "100" })).score).toBe(20 + 30 + 20);
    expect(await send({ b: "20", c: "40" })).toMatchObject({ verdict: "AC", score: 100 });
  });
});
