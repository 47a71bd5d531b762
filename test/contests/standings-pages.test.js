import { beforeAll, describe, expect, it } from "vitest";
import { addUser } from "../submissions/scores.js";
import { assay } from "../support/cli.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { judge, run } from "../support/runs.js";
import { serve } from "../support/site.js";

const NOW = Date.UTC(2020, 0, 1, 12);
let served;
let site;
let visitor;
let teacher;
let student;
let rival;

beforeAll(async () => {
  served = await serve({ now: () => NOW });
  ({ site } = served);
  visitor = served.visitor();
  teacher = await (await served.account("instructor")).signIn();
  student = await (await served.account("student", "student")).signIn();
  rival = { account: addUser(site, "rival") };
});

/** Two hours long, frozen for the second, and `minute` minutes in. `submit` takes a client, column, minute and outcome. */
function contestAt(minute, settings = {}) {
  const startsAt = NOW - minute * MINUTE;
  const times = { startsAt, freezesAt: startsAt + 60 * MINUTE, endsAt: startsAt + 120 * MINUTE };
  const contest = contestOn(site, { ...times, ...settings });
  const ids = new Map([student, rival].map((client) => [client, enter(site, contest, client)]));
  const submit = (client, column, at, outcome) =>
    run(site, contest, {
      userId: client.account.id,
      participantId: ids.get(client),
      column,
      at: startsAt + at * MINUTE,
      outcome,
    });
  return { contest, submit, path: `/contests/${contest.slug}` };
}

/** Each row as its rank, its name and the looks of its cells. */
function rowsIn(html) {
  return [...html.matchAll(/<tr data-participant.*?<\/tr>/gs)].map(([row]) =>
    [...row.matchAll(/(?:"place">|<span title="|data-look=")([^<"]+)/g)].map(([, text]) => text).join(" "),
  );
}

const rowsFor = async (client, path, headers) => rowsIn((await client.get(path, headers)).text);

describe("the standings page", () => {
  it("follows each verdict, for visitors too, and words every cell in the reader's language", async () => {
    const { submit, path } = contestAt(50);
    submit(student, 0, 10, "WA");
    const id = submit(student, 0, 25);
    for (const page of ["standings", "standings/board"])
      expect(await rowsFor(visitor, `${path}/${page}`)).toEqual(["1 rival", "1 student pending"]);

    judge(site, id, "AC");
    submit(rival, 0, 30, "AC");
    submit(rival, 1, 31, "TLE");
    for (const page of ["standings", "standings/board"])
      expect(await rowsFor(visitor, `${path}/${page}`)).toEqual(["1 rival solved failed", "2 student first"]);
    const { text } = await visitor.get(`${path}/standings`);
    expect(text).toContain("First to solve, at minute 25, in 2 tries");
    expect(text).toContain("Solves: 2, tries: 3, pending: 0");
    expect(text).toContain("Rank 2 since minute 30; lowest 2");
    expect((await visitor.get(`${path}/standings`, { "Accept-Language": "zh-TW" })).text).toContain(
      "首殺，第 25 分鐘，嘗試 2 次",
    );
  });

  it("gives a frozen result to staff and its owner's pinned row, and to no shared part", async () => {
    const { submit, path } = contestAt(90);
    submit(student, 0, 70, "AC");
    const frozen = ["1 rival", "1 student pending"];
    expect(await rowsFor(teacher, `${path}/standings`)).toEqual(["1 student first", "2 rival"]);
    expect((await teacher.get(`${path}/standings`)).text).not.toContain("data-live-from");
    expect(await rowsFor(student, `${path}/standings`)).toEqual([...frozen, "1 student solved"]);
    expect(await rowsFor(student, `${path}/standings`, { "Assay-Live": "rest" })).toEqual([
      "1 student solved",
    ]);
    for (const client of [teacher, student, visitor])
      for (const page of ["standings?view=public", "standings/board", "projector"]) {
        const { text } = await client.get(`${path}/${page}`);
        expect(rowsIn(text)).toEqual(frozen);
        expect(text).toContain("Frozen at minute 60.");
      }
  });

  it("sends the same board whatever a frozen verdict is, compressed or not", async () => {
    const { submit, path } = contestAt(90);
    const id = submit(student, 0, 70);
    const before = await visitor.get(`${path}/standings/board`, { "Accept-Encoding": "identity" });
    expect(before.headers.get("Content-Encoding")).toBeNull();
    for (const verdict of ["CE", "WA", "AC"]) {
      judge(site, id, verdict);
      const after = await visitor.get(`${path}/standings/board`, { "Accept-Encoding": "gzip" });
      expect([after.headers.get("Content-Encoding"), after.text]).toEqual(["gzip", before.text]);
    }
  });

  it("shows points under IOI, and under OI hides them even from their owner", async () => {
    const [ioi, oi] = ["ioi", "oi"].map((scoring) => contestAt(50, { scoring }));
    for (const { submit } of [ioi, oi]) submit(student, 0, 10, [30, 0]);
    expect((await visitor.get(`${ioi.path}/standings`)).text).toContain("Scored 30 in 1 try");
    const { text } = await student.get(`${oi.path}/standings`);
    expect(text).toContain("Results are hidden until the contest is over.");
    expect(rowsIn(text)).toEqual(["1 rival", "1 student pending", "1 student pending"]);
  });

  it("pages and searches, keeps names as text, and lets no one's query into another's links", async () => {
    const { contest, path } = contestAt(50);
    site.db.transaction(() => {
      for (let n = 1; n <= 100; n++) enter(site, contest, [], { teamName: `Class ${n}` });
      enter(site, contest, [], { teamName: "<i>Zed", unranked: true });
    });
    await visitor.get(`${path}/standings/board?planted=1`);
    const first = await student.get(`${path}/standings`);
    expect(rowsIn(first.text)).toHaveLength(101);
    expect(first.text).toContain("Go to page 2");
    expect(first.text).not.toContain("planted");
    expect(await rowsFor(visitor, `${path}/standings?page=2`)).toHaveLength(3);
    const found = await visitor.get(`${path}/standings?q=%3Ci%3Ez`);
    expect(rowsIn(found.text)).toEqual(["– &lt;i&gt;Zed"]);
    expect(found.text).toContain("Guest");
    expect(found.text).not.toContain("<i>");
  });

  it("says why it is empty, and names no problem before the start", async () => {
    const { path } = contestAt(-5);
    const textAt = async (address) => (await visitor.get(address)).text;
    expect(await textAt(`${path}/standings`)).toContain("--problems: 0");
    expect(await textAt(`${path}/standings?q=nobody`)).toContain("Nobody here matches “nobody”.");
    expect(await textAt(`${path}/standings?page=9`)).toContain('class="empty"');
    expect(await textAt(`/contests/${contestOn(site).slug}/standings`)).toContain("Nobody has joined yet.");
    expect((await visitor.get("/contests/missing/standings/board")).status).toBe(404);
  });
});

describe("the reveal", () => {
  it.each([
    ["icpc", "AC", "student solved A. Rank 1.", "1 student first"],
    ["ioi", [30, 0], "student scored 30 on A. Rank 1.", "1 student partial"],
    ["oi", [30, 0], "student scored 30 on A. Rank 1.", "1 student partial"],
  ])("goes from the bottom up under %s, and publishes nothing", async (scoring, outcome, news, winner) => {
    const { submit, path } = contestAt(130, { scoring });
    submit(student, 0, 70, outcome);
    submit(rival, 0, 80, "WA");
    const frozen = ["1 rival pending", "1 student pending"];
    expect(await rowsFor(teacher, `${path}/reveal?step=nonsense`)).toEqual(frozen);
    const { text } = await teacher.get(`${path}/reveal?step=1`);
    expect(rowsIn(text)).toEqual([winner, "2 rival pending"]);
    expect(text).toContain(news);
    expect(text).not.toContain("Unfreeze");
    const end = await teacher.get(`${path}/reveal?step=99`);
    expect(rowsIn(end.text)).toEqual([winner, "2 rival failed"]);
    expect(end.text).toContain("Unfreeze");
    expect(await rowsFor(visitor, `${path}/standings`)).toEqual(frozen);
  });

  it("warns of what is unjudged or failed", async () => {
    const { submit, path } = contestAt(130);
    const ids = [submit(student, 0, 119), submit(rival, 0, 119, "JE")];
    const { text } = await teacher.get(`${path}/reveal`);
    expect(text).toContain("1 submission is not judged yet");
    expect(text).toContain("1 submission ended in a judge error");
    for (const id of ids) judge(site, id, "WA");
    expect((await teacher.get(`${path}/reveal`)).text).not.toContain("notice warn");
  });
});

describe("unfreezing", () => {
  it("waits for the last contestant's extra time, and needs a freeze", async () => {
    const late = contestAt(130);
    const id = enter(site, late.contest, [], { teamName: "Late" });
    site.db.run("UPDATE participants SET extra_ms = ? WHERE id = ?", 20 * MINUTE, id);
    expect((await teacher.get(`${late.path}/reveal`)).status).toBe(409);
    for (const [{ path }, reason] of [
      [late, /only once the contest is over/],
      [contestAt(130, { freezesAt: null }), /no freeze/],
    ]) {
      const { status, body } = await teacher.api("POST", `${path}/unfreeze`, {});
      expect([status, body.error.message]).toEqual([409, expect.stringMatching(reason)]);
    }
  });

  it.each([
    ["page", ({ path }) => teacher.post(`${path}/unfreeze`, { confirmed: "yes" })],
    ["API", ({ path }) => teacher.api("POST", `${path}/unfreeze`, {})],
    ["command", ({ contest }) => assay(["--data", served.dataFolder, "contest", "unfreeze", contest.slug])],
  ])("by the %s reaches every view and export, and is audited once", async (_way, unfreeze) => {
    const made = contestAt(130);
    const { contest, submit, path } = made;
    submit(student, 0, 70, "AC");
    const seen = async () => ({
      page: (await rowsFor(visitor, `${path}/standings`))[0],
      board: (await rowsFor(visitor, `${path}/standings/board`))[0],
      projector: (await rowsFor(visitor, `${path}/projector`))[0],
      solved: (await visitor.api("GET", `${path}/standings`)).body.rows[0].solved,
      csv: (await visitor.get(`${path}/standings.csv`)).text,
    });
    const trueCsv = (await teacher.get(`${path}/standings.csv`)).text;
    const before = await seen();
    expect(before).toMatchObject({ page: "1 rival", board: "1 rival", projector: "1 rival", solved: 0 });
    expect(before.csv).not.toBe(trueCsv);

    await unfreeze(made);
    const winner = "1 student first";
    expect(await seen()).toEqual({ page: winner, board: winner, projector: winner, solved: 1, csv: trueCsv });
    expect((await teacher.api("POST", `${path}/unfreeze`, {})).status).toBe(200);
    const { text } = await teacher.get("/manage/audit");
    expect(text.match(new RegExp(`Unfroze the standings of ${contest.slug}\\b`, "g"))).toHaveLength(1);
  });
});
