import { readdirSync } from "node:fs";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { answer, serve } from "../support/site.js";

const SUM = "print(sum(map(int, input().split())))";
const SLEEPER = "import time\ntime.sleep(0.5)";

let served;
let student;

beforeAll(async () => {
  served = await serve({ languages: ["c", "python3"] });
  student = await served.account();
});

function run(client, source, input, { slug = "sum", language = "python3" } = {}) {
  return client.api("POST", `/problems/${slug}/runs`, { language, source, input });
}

async function tried(...args) {
  const { status, body } = await run(...args);
  expect(status, JSON.stringify(body)).toBe(200);
  return body.inputs[0];
}

it("lists the languages for anyone", async () => {
  const { body } = await served.visitor().api("GET", "/languages");
  expect(body.languages.map(({ id }) => id)).toEqual(["c", "python3"]);
  expect(body.languages[0]).toMatchObject({ extensions: [".c"], starter: expect.stringContaining("main") });
  expect(body.languages[0].commands.join()).toContain("-O2");
});

describe("a run on the samples", () => {
  it("shows the output beside the answer, and is no submission", async () => {
    expect(await tried(student, SUM)).toMatchObject({ verdict: "AC", output: { text: "3\n" } });
    expect(await tried(student, "print(3.0)")).toMatchObject({
      verdict: "WA",
      answer: { text: "3\n" },
      difference: { actual: { token: "3.0" }, hint: expect.any(String) },
    });
    expect((await student.api("GET", "/submissions")).body.rows).toEqual([]);
  });

  it("hints at a cause that only the compiler's messages show", async () => {
    const { body } = await run(student, 'int main(void) { scanf_s(""); }', undefined, { language: "c" });
    expect(body.compilation.hint).toMatch(/^scanf_s comes from Visual Studio/);
  });

  it("shows compiler messages and crashes", async () => {
    const { body } = await run(student, "int main(void) { return missing; }", undefined, { language: "c" });
    expect(body).toMatchObject({
      compilation: { failed: true, log: expect.stringContaining("missing") },
      inputs: [],
    });
    expect(await tried(student, "print(1 // 0)")).toMatchObject({
      verdict: "RE",
      note: expect.stringMatching(/zero/i),
      log: expect.stringContaining("ZeroDivisionError"),
    });
  });

  it("shows only the start of a long output", async () => {
    const { output } = await tried(student, "print('x' * 199999)");
    expect(output).toEqual({ text: "x".repeat(16384), bytes: 200000, cut: true });
  });
});

describe("a run on an own input", () => {
  it("gives the program LF line ends and a final newline", async () => {
    const { output } = await tried(student, "import sys\nprint(sys.stdin.buffer.read())", "\uFEFF4\r\n5");
    expect(output.text).toBe("b'4\\n5\\n'\n");
  });

  it("names the rule that an input breaks, and runs it all the same", async () => {
    expect(await tried(student, SUM, "2000000000 1")).toMatchObject({
      illegal: expect.stringContaining("a is 2000000000"),
      output: { text: "2000000001\n" },
    });
  });

  it("tells nothing of the answer until the problem is solved", async () => {
    const solver = await served.account();
    for (const source of [SUM, "print(0)"]) {
      const fields = Object.keys(await tried(solver, source, "40 2"));
      expect(fields.sort()).toEqual(["input", "memoryKiB", "output", "timeMs", "whyNoAnswer"]);
    }
    await answer(solver);
    expect(await tried(solver, "print(0)", "40 2")).toMatchObject({
      verdict: "WA",
      answer: { text: "42\n" },
    });
  });

  it("shows answers where the instructor allows, but a handed-out one only to staff", async () => {
    const site = await serve({ languages: ["python3"] });
    const [learner, instructor] = [await site.account(), await site.account("instructor")];
    await instructor.api("PATCH", "/problems/sum", { help: { runShowsAnswers: true } });
    await instructor.api("POST", "/problems/sum/tests", { input: "700 77", visibility: "handout" });
    expect(await tried(learner, SUM, "700 78")).toMatchObject({ verdict: "AC", answer: { text: "778\n" } });
    for (const input of ["700 77\n", "\n 700\t\t77 \r\n\r\n"]) {
      const { verdict, answer: shown, whyNoAnswer } = await tried(learner, "print(0)", input);
      expect([verdict, shown, whyNoAnswer]).toEqual([
        undefined,
        undefined,
        expect.stringContaining("Every student"),
      ]);
    }
    expect((await tried(instructor, SUM, "700 77")).answer.text).toBe("777\n");
  });

  it("says when the problem has no solver", async () => {
    expect((await tried(student, "print(1)", "", { slug: "plain" })).whyNoAnswer).toContain(
      "no reference solver",
    );
  });

  it("stores nothing", async () => {
    const instructor = await served.account("instructor");
    const stored = () => readdirSync(served.site.blobs.folder, { recursive: true }).sort();
    const before = stored();
    expect((await tried(instructor, `${SUM} # unseen`, "31337  4242")).verdict).toBe("AC");
    expect(stored()).toEqual(before);
  });
});

describe("a run is refused", () => {
  it("for an input over 1 MiB", async () => {
    expect((await run(student, "pass", " ".repeat(2 ** 20))).status).toBe(200);
    expect((await run(student, "pass", " ".repeat(2 ** 20 + 1))).status).toBe(413);
  });

  it("while the same user has another", async () => {
    const other = await served.account();
    const replies = await Promise.all([student, student, other].map((client) => run(client, SLEEPER)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
    expect(replies[2].status).toBe(200);
  });

  it("when there are too many in a minute", async () => {
    let now = Date.now();
    const site = await serve({ languages: ["python3"], submissionsPerMinute: 1, now: () => now });
    const eager = await site.account();
    await tried(eager, SUM);
    now += 20_000;
    await tried(eager, SUM);
    const { status, headers } = await run(eager, SUM);
    expect([status, headers.get("Retry-After")]).toEqual([429, "40"]);
    now += 40_000;
    await tried(eager, SUM);
  });

  it("on a server that judges nothing, and for a problem that takes no programs", async () => {
    const site = await serve({ languages: ["python3"], judges: 0 });
    const instructor = await site.account("instructor");
    expect((await run(instructor, SUM)).body.error.message).toContain("Run is off");
    await instructor.api("PATCH", "/problems/sum", { ways: "answers" });
    const { status, body } = await run(instructor, SUM);
    expect([status, body.error.message]).toEqual([409, expect.not.stringContaining("Run is off")]);
  });
});

it("runs nothing more once the client has gone", async () => {
  const runner = await served.site.runner();
  const leaving = new AbortController();
  const program = { run: vi.fn(), discard: vi.fn() };
  vi.spyOn(runner, "compile").mockImplementationOnce(async () => {
    leaving.abort();
    // By the time another request is answered, the server has seen the first connection close.
    await student.api("GET", "/languages");
    await student.api("GET", "/languages");
    return { program, log: "" };
  });
  await expect(
    fetch(`${served.url}/api/v1/problems/sum/runs`, {
      method: "POST",
      headers: { Authorization: `Bearer ${student.token}` },
      body: JSON.stringify({ language: "python3", source: SUM }),
      signal: leaving.signal,
    }),
  ).rejects.toThrow("aborted");
  await vi.waitUntil(() => program.discard.mock.calls.length, { timeout: 60_000 });
  expect(program.run).not.toHaveBeenCalled();
});
