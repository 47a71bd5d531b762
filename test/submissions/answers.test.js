import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeHTML } from "entities";
import { beforeAll, describe, expect, it } from "vitest";
import { formData } from "../support/client.js";
import { folderWith } from "../support/folders.js";
import { answer, judged, serve, sumOf } from "../support/site.js";
import { unzipBuffer, zipBuffer } from "../support/zip.js";

let served;

beforeAll(async () => {
  served = await serve();
});

/** The open attempt, with the text of each open input. */
async function attemptOf(student, slug = "sum") {
  const { body } = await student.api("POST", `/problems/${slug}/attempts`);
  const texts = {};
  for (const { name } of body.inputs)
    texts[name] = (await student.api("GET", `/attempts/${body.id}/inputs/${name}`)).body;
  return { ...body, texts };
}

const send = (student, attempt, outputs) =>
  student.api("POST", `/attempts/${attempt.id}/answers`, { outputs });
const sendAndWait = async (student, ...rest) => judged(student, (await send(student, ...rest)).body.id);
const rightOutputs = ({ texts }) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, sumOf(text)]));
const only = (group) => (text, input) => (input.group === group ? sumOf(text) : undefined);

describe("personal inputs", () => {
  it("stay the same until answered, and are useless to a classmate", async () => {
    const [first, second] = [await served.account(), await served.account()];
    const attempt = await attemptOf(first);
    expect(await attemptOf(first)).toEqual(attempt);
    const copied = await sendAndWait(second, await attemptOf(second), rightOutputs(attempt));
    expect(copied).toMatchObject({ verdict: "WA", score: 0 });
  });

  it("differ between two sites", async () => {
    const texts = [];
    for (const site of [await serve(), await serve()])
      texts.push((await attemptOf(await site.account())).texts);
    expect(texts[0]["3-full-1"]).not.toBe(texts[1]["3-full-1"]);
  });

  it("come as a zip whose script produces acceptable outputs", async () => {
    const student = await (await served.account()).signIn();
    const { id } = await attemptOf(student);
    const files = await unzipBuffer((await student.get(`/attempts/${id}/inputs.zip`)).bytes);
    const folder = folderWith(files);
    execFileSync("sh", ["run.sh", "awk", '{ printf "%d\\n", $1 + $2 }'], { cwd: folder });
    const outputs = Object.keys(files)
      .filter((name) => name.endsWith(".in"))
      .map((name) => name.replace(/in$/, "out"));
    const wholeFolder = {
      ...files,
      ...Object.fromEntries(outputs.map((name) => [name, readFileSync(join(folder, name))])),
    };
    const { body } = await student.api(
      "POST",
      `/attempts/${id}/answer-files`,
      formData({}, { "all.zip": await zipBuffer(wholeFolder) }),
    );
    expect(body.skipped).toEqual([]);
    expect(await judged(student, body.id)).toMatchObject({ verdict: "AC", score: 100 });
  });
});

describe("answers", () => {
  it("solve the problem when all are right, after which a new attempt begins", async () => {
    const student = await served.account();
    const attempt = await attemptOf(student);
    expect(await sendAndWait(student, attempt, rightOutputs(attempt))).toMatchObject({
      verdict: "AC",
      score: 100,
      version: 1,
    });
    expect((await send(student, attempt, rightOutputs(attempt))).status).toBe(409);
    const next = await attemptOf(student);
    expect(next.id).not.toBe(attempt.id);
    expect(next.texts).not.toEqual(attempt.texts);
  });

  it("replace only the wrong group's inputs, and keep won groups", async () => {
    const student = await served.account();
    const attempt = await attemptOf(student);
    const result = await sendAndWait(student, attempt, { ...rightOutputs(attempt), "3-full-2": "7" });
    expect(result).toMatchObject({ verdict: "WA", score: 40 });
    expect(result.message).toContain(sumOf(attempt.texts["3-full-2"]).trim());

    const fresh = await attemptOf(student);
    expect(Object.keys(fresh.texts)).toEqual(["3-full-1", "3-full-2"]);
    for (const name in fresh.texts) expect(fresh.texts[name]).not.toBe(attempt.texts[name]);
    expect(await answer(student)).toMatchObject({ verdict: "AC", score: 100 });
  });

  it("gain nothing from a revealed answer, and say that the input was replaced", async () => {
    const student = await served.account();
    const attempt = await attemptOf(student);
    await sendAndWait(student, attempt, { "3-full-1": "" });
    const { "3-full-1": one, "3-full-2": two } = rightOutputs(attempt);
    const replayed = await sendAndWait(student, attempt, { "3-full-1": one, "3-full-2": two });
    expect(replayed).toMatchObject({ verdict: "WA", score: 0 });
    expect(replayed.message).toContain("replaced");
  });

  it("leave an input that was not sent open and unchanged", async () => {
    const student = await served.account();
    const attempt = await attemptOf(student);
    const { "2-small-1": first, ...rest } = rightOutputs(attempt);
    expect(await sendAndWait(student, attempt, rest)).toMatchObject({
      verdict: "WA",
      partial: true,
      score: 60,
    });
    expect((await attemptOf(student)).texts).toEqual({ "2-small-1": attempt.texts["2-small-1"] });
    expect(await sendAndWait(student, attempt, { "2-small-1": first })).toMatchObject({
      verdict: "AC",
      score: 100,
    });
  });

  it("score a constant group only together with its partner", async () => {
    const student = await served.account();
    expect((await answer(student, "sum", only("1-zero"))).score).toBe(0);
    expect((await answer(student, "sum", only("2-small"))).score).toBe(40);
  });

  it("are refused when none is sent or a name is unknown", async () => {
    const student = await served.account();
    const attempt = await attemptOf(student);
    for (const outputs of [{}, { constructor: "1" }, { "1-zero-1": 0 }]) {
      expect((await send(student, attempt, outputs)).status).toBe(422);
    }
  });

  it("allow one guess at a time, and are judged after a restart", async () => {
    const idle = await serve({ judges: 0 });
    const student = await idle.account();
    const attempt = await attemptOf(student);
    const guesses = await Promise.all(
      ["0", "1", "2"].map((guess) => send(student, attempt, { "1-zero-1": guess })),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    const { id } = guesses.find(({ status }) => status === 201).body;
    expect((await student.api("GET", `/submissions/${id}`)).body).not.toHaveProperty("verdict");

    await idle.stop();
    student.url = (await serve({ dataFolder: idle.dataFolder })).url;
    expect((await judged(student, id)).tests).toHaveLength(1);
  });

  it("count for nothing once voided, even with later answers", async () => {
    const [student, instructor] = [await served.account(), await served.account("instructor")];
    const { id } = await answer(student, "sum", only("3-full"));
    await instructor.api("PATCH", `/submissions/${id}`, { voided: true });
    expect((await student.api("GET", "/problems/sum")).body.score).toBeUndefined();
    expect((await answer(student, "sum", only("2-small"))).score).toBe(30);
  });
});

describe("the answer form", () => {
  it("takes pasted text beside a UTF-16 file", async () => {
    const student = await (await served.account()).signIn();
    const attempt = await attemptOf(student);
    const { "1-zero-1": zero, ...rest } = rightOutputs(attempt);
    const fields = Object.fromEntries(Object.entries(rest).map(([name, text]) => [`output:${name}`, text]));
    const file = Buffer.from(`\ufeff${zero.trim()}\r\n`, "utf16le");
    const { location } = await student.post(
      `/attempts/${attempt.id}/answers`,
      { ...fields, "output:1-zero-1": " " },
      { "1-ZERO-1.OUT": file },
    );
    expect((await judged(student, location.split("/").pop())).verdict).toBe("AC");
  });

  it("comes back with what was typed, as text, when it is refused", async () => {
    const student = await (await served.account()).signIn();
    const { id } = await attemptOf(student);
    const page = await student.post(
      `/attempts/${id}/answers`,
      { "output:3-full-1": "</textarea><b>7" },
      { "outputs.zip": "Rar!\x1a\x07\x00" },
    );
    expect(page.status).toBe(422);
    expect(page.text).toContain("&lt;/textarea&gt;&lt;b&gt;7</textarea>");
  });

  it("says when it was sent an input or a program in place of an output", async () => {
    const student = await (await served.account()).signIn();
    const { id, texts } = await attemptOf(student);
    const [[name, text]] = Object.entries(texts);
    const post = (fields, files) => student.post(`/attempts/${id}/answers`, fields, files);
    expect((await post({}, { [`${name}.in`]: text })).text).toContain("inputs that you downloaded");
    expect((await post({}, { "sum.exe": "MZ" })).text).toContain("“sum.exe” is a program");
    const shown = await student.get(`/attempts/${id}/inputs/${name}?show=1`);
    expect([shown.text, shown.headers.get("Content-Disposition")]).toEqual([text, null]);
    const { location } = await post({ [`output:${name}`]: text.trim() });
    await judged(student, location.split("/").at(-1));
    expect((await student.get(location)).text).toContain("You sent the input itself");
  });

  it.each([
    ["/problems/sum?way=answers", "/problems/sum?way=answers&lang=zh-Hant"],
    ["//elsewhere.test/", "/?lang=zh-Hant"],
  ])("comes back from %s with language links that lead to a page of this site", async (_page, link) => {
    const student = await (await served.account()).signIn();
    const { text } = await student.post(`/attempts/${(await attemptOf(student)).id}/answers`, { _page });
    expect(decodeHTML(text.match(/href="(\S*)" lang="zh-Hant"/)[1])).toBe(link);
  });

  it("gives the text back when the session has ended", async () => {
    const page = await served
      .visitor()
      .post("/attempts/1/answers", { _csrf: "stale", "output:3-full-1": "271828" });
    expect(page.status).toBe(403);
    expect(page.text).toContain("271828");
  });
});

describe("handed-out tests", () => {
  const handOut = (instructor, slug, body) =>
    instructor.api("POST", `/problems/${slug}/tests`, { visibility: "handout", ...body });

  it("reach the next attempt, are never replaced and never reveal their answer", async () => {
    const site = await serve();
    const [early, late, instructor] = [
      await site.account(),
      await site.account(),
      await site.account("instructor"),
    ];
    const started = await attemptOf(early);
    await handOut(instructor, "sum", { input: "123456 654321\n", name: "extra" });
    expect((await attemptOf(early)).texts).toEqual(started.texts);

    const attempt = await attemptOf(late);
    const result = await sendAndWait(late, attempt, { ...rightOutputs(attempt), "handout-extra": "777778" });
    expect(result).toMatchObject({ verdict: "WA", score: 40, version: 2 });
    await late.signIn();
    for (const shown of [JSON.stringify(result), (await late.get(`/submissions/${result.id}`)).text]) {
      expect(shown).not.toMatch(/777777|off by one/i);
    }
    expect((await instructor.api("GET", `/submissions/${result.id}`)).body.message).toContain("777777");
    expect((await attemptOf(late)).texts["handout-extra"]).toBe("123456 654321\n");

    await sendAndWait(early, started, { "3-full-1": "0" });
    expect((await attemptOf(early)).texts).toHaveProperty("handout-extra");
  });

  it("are all that a problem without generators has, until taken back", async () => {
    const site = await serve();
    const [student, other, instructor] = [
      await site.account(),
      await site.account(),
      await site.account("instructor"),
    ];
    expect((await attemptOf(student, "plain")).inputs).toEqual([]);
    await handOut(instructor, "plain", { input: "x\n", answer: "x\n", name: "letter" });
    const held = await attemptOf(other, "plain");
    expect(await answer(student, "plain", (text) => text)).toMatchObject({ verdict: "AC", score: 100 });

    await instructor.api("PATCH", "/problems/plain/tests/letter", { visibility: "secret" });
    expect((await other.api("GET", `/attempts/${held.id}/inputs/handout-letter`)).status).toBe(404);
  });
});

describe("waits", () => {
  it("grow with each wrong answer from the third on", async () => {
    let now = Date.now();
    const student = await (await serve({ submissionsPerMinute: 100, now: () => now })).account();
    const attempt = await attemptOf(student);
    const waits = [];
    for (let round = 0; round < 5; round++) {
      await sendAndWait(student, attempt, { "3-full-1": "0" });
      const { waitSeconds } = await attemptOf(student);
      waits.push(waitSeconds);
      if (waitSeconds > 0)
        expect((await send(student, attempt, { "3-full-1": "0" })).headers.get("Retry-After")).toBe(
          `${waitSeconds}`,
        );
      now += waitSeconds * 1000;
    }
    expect(waits).toEqual([0, 0, 10, 20, 40]);
  });

  it("hold an account to its submissions per minute", async () => {
    let now = Date.now();
    const site = await serve({ submissionsPerMinute: 1, now: () => now });
    const student = await site.account();
    await answer(student);
    const attempt = await attemptOf(student);
    expect((await send(student, attempt, rightOutputs(attempt))).body.error.code).toBe("too_soon");
    expect((await answer(await site.account())).verdict).toBe("AC");
    now += 60_000;
    expect((await answer(student)).verdict).toBe("AC");
  });

  it("are lifted by a rate of 0", async () => {
    const student = await served.account();
    for (let round = 0; round < 5; round++) await answer(student, "sum", () => "wrong");
    expect((await attemptOf(student)).waitSeconds).toBe(0);
  });
});
