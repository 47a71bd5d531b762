import { beforeAll, describe, expect, it } from "vitest";
import { viewSubmission } from "../../src/actions/submissions/submissions.js";
import { judged, serve, submitProgram } from "../support/site.js";

const SUM = "a, b = map(int, input().split())\nprint(a + b)\n";
const GBK_SOURCE = Buffer.concat([
  Buffer.from("#include <stdio.h>\r\n/* "),
  Buffer.from([0xc7, 0xf3, 0xba, 0xcd]),
  Buffer.from(' */\r\nint main(void) { long a, b; scanf("%ld%ld", &a, &b); printf("%ld", a + b); }\r\n'),
]);

let served;
let student;

beforeAll(async () => {
  served = await serve({ languages: ["c", "python3"] });
  student = await (await served.account()).signIn();
});

function boxOf({ text }, name) {
  return text.match(new RegExp(`<textarea name="${name}"[^>]*>\n(.*?)</textarea>`, "s"))?.[1];
}

async function submitted(fields, files) {
  const { status, location } = await student.post("/problems/sum/submissions", fields, files);
  expect(status).toBe(303);
  const id = Number(location.split("/").at(-1));
  const { work } = viewSubmission(served.site, student.account, id);
  return { id, language: work.language, source: await served.site.blobs.read(work.source) };
}

describe("the problem page", () => {
  it("opens on the program, and deals inputs only on the answers tab", async () => {
    const newcomer = await (await served.account()).signIn();
    const attempts = () =>
      served.site.db.all("SELECT id FROM attempts WHERE user_id = ?", newcomer.account.id);
    expect(boxOf(await newcomer.get("/problems/sum"), "source")).toContain("main");
    expect(attempts()).toEqual([]);
    expect((await newcomer.get("/problems/sum?way=answers")).text).toContain("Submit answers");
    const [{ id }] = attempts();
    const refused = await newcomer.post(`/attempts/${id}/answers`);
    expect([refused.status, refused.text]).toEqual([422, expect.stringContaining("Submit answers")]);
  });

  it("offers only the ways that the problem takes, and returns a program that came too late", async () => {
    const site = await serve({ languages: ["python3"] });
    const instructor = await (await site.account("instructor")).signIn();
    const buttonsFor = async (ways, query) => {
      await instructor.api("PATCH", "/problems/sum", { ways });
      return (await instructor.get(`/problems/sum${query}`)).text.match(
        /Submit (answers|program)|Ways to solve/g,
      );
    };
    expect(await buttonsFor("program", "?way=answers")).toEqual(["Submit program"]);
    expect(await buttonsFor("answers", "")).toEqual(["Submit answers"]);
    const late = await instructor.post("/problems/sum/submissions", {
      language: "python3",
      source: "late()",
    });
    expect([late.status, late.text]).toEqual([409, expect.stringContaining("<code>late()</code>")]);
  });

  it("says why programs are not offered, and still takes answers", async () => {
    const { text } = await (await (await (await serve()).account()).signIn()).get("/problems/sum");
    expect(text).toContain("This site cannot run programs.");
    expect(text).toContain("Submit answers");
  });

  it("tells even a visitor each language's commands and time", async () => {
    expect((await served.visitor().get("/problems/sum")).text).toMatch(/1 s per test.*-O2.*Python/s);
  });

  it("opens with one's own earlier source, never another's", async () => {
    const { id } = await submitProgram(student, "python3", "\nprint(1) # </textarea>");
    const page = await student.get(`/problems/sum?from=${id}`);
    expect(boxOf(page, "source")).toBe("\nprint(1) # &lt;/textarea&gt;");
    expect(page.text).toMatch(/<option value="python3"[^>]* selected>/);
    const classmate = await (await served.account()).signIn();
    expect((await classmate.get(`/problems/sum?from=${id}`)).status).toBe(404);
  });
});

describe("the program form", () => {
  it("submits typed text with LF line ends", async () => {
    const { source } = await submitted({ language: "python3", source: SUM.replaceAll("\n", "\r\n") }, {});
    expect(String(source)).toBe(SUM);
  });

  it("submits a file's own bytes in the language of its extension", async () => {
    const { starter } = (await student.api("GET", "/languages")).body.languages[1];
    for (const source of ["", starter, String(GBK_SOURCE)]) {
      const sent = await submitted({ language: "python3", source }, { "SUM.C": GBK_SOURCE });
      expect(sent).toMatchObject({ language: "c", source: GBK_SOURCE });
      expect((await judged(student, sent.id)).verdict).toBe("AC");
    }
  });

  it.each([
    ["a file that differs from the typed text", { "sum.py": SUM }, 422, "differs"],
    ["a compiled program", { "sum.exe": "MZ\0" }, 422, "not source code"],
    ["files that differ from the typed text", { "a.py": SUM, "b.py": SUM }, 422, "differs"],
    ["a file that is too large", { "sum.py": "#".repeat(256 * 1024 + 1) }, 413, "256 KiB"],
  ])("refuses %s, and keeps what was typed", async (_, files, status, reason) => {
    const fields = { language: "python3", source: "print(7)", input: "8 9" };
    const page = await student.post("/problems/sum/submissions", fields, files);
    expect([page.status, boxOf(page, "source"), boxOf(page, "input")]).toEqual([status, "print(7)", "8 9"]);
    expect(page.text.match(/role="alert">(.*)/)[1]).toContain(reason);
  });

  it("sees past the .txt that Notepad adds", async () => {
    expect((await submitted({ language: "c" }, { "sum.py.txt": SUM })).language).toBe("python3");
  });

  it("brings a file back as text after a run, and warns if that changed it", async () => {
    const page = await student.post("/problems/sum/run", { language: "python3" }, { "sum.c": GBK_SOURCE });
    expect(boxOf(page, "source")).toContain("int main");
    expect(page.text).toMatch(/data-garbled>.*data-is="AC"/s);
  });
});
