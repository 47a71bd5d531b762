import { beforeAll, describe, expect, it, vi } from "vitest";
import { contestChanged, submissionProgressed } from "../../src/actions/contests/changed.js";
import { listen } from "../../src/actions/listening.js";
import { viewSubmission } from "../../src/actions/submissions/submissions.js";
import { setThawedAt, updateContest } from "../../src/store/contests/contests.js";
import { assay } from "../support/cli.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { folderWith } from "../support/folders.js";
import { storeProgram, storeResult } from "../support/hidden-results.js";
import { serve, submitProgram } from "../support/site.js";

const AC = { verdict: "AC" };
const WA = { verdict: "WA" };
const SUM = "print(sum(map(int, input().split())))";

let now = Date.UTC(2030, 0, 1);
let served;
let site;
let teacher;
let rival;

beforeAll(async () => {
  served = await serve({ now: () => now, languages: ["python3"] });
  site = served.site;
  [teacher, rival] = await Promise.all([served.account("instructor"), served.account()]);
});

/** A new student in a new contest. */
async function entered(settings, participant) {
  const contest = contestOn(site, settings);
  const owner = await served.account();
  const participantId = enter(site, contest, owner, participant);
  const send = (outcome, slug = "sum") => storeProgram(site, owner, slug, { participantId, outcome });
  return { contest, owner, participantId, send };
}

const get = async (client, path) => (await client.api("GET", path)).body;
const publicScore = async ({ username }) => (await get(served.visitor(), `/users/${username}`)).score;

function ear(client, topic, since = now + 1) {
  const heard = vi.fn();
  listen(site, client?.account, { topics: [topic], since }, heard);
  return heard;
}

describe("a freeze", () => {
  it("holds from its first millisecond until staff lift it, but not against the owner", async () => {
    const { contest, owner, send } = await entered({ freezesAt: now + 1 });
    await send(AC, "plain");
    now += 1;
    const id = await send(AC);
    expect(await get(owner, `/submissions/${id}`)).toMatchObject({ verdict: "AC", contest: contest.slug });
    now = contest.endsAt + MINUTE;
    expect(await publicScore(owner)).toBe(100);
    expect((await (await owner.signIn()).get("/?progress=solved")).text).toContain('href="/problems/sum"');
    const heard = ear(undefined, "leaderboard");
    setThawedAt(site.db, contest.id, now);
    contestChanged(site, contest.id);
    expect(heard).toHaveBeenCalled();
    expect(await publicScore(owner)).toBe(200);
  });

  it("follows a change of its time, and covers the same program sent again as practice", async () => {
    const { contest, owner, send } = await entered({});
    await send(AC);
    expect(await publicScore(owner)).toBe(100);
    updateContest(site.db, contest.id, { ...contest, freezesAt: now });
    contestChanged(site, contest.id);
    now = contest.endsAt;
    await storeProgram(site, owner, "sum", { outcome: AC });
    expect(await publicScore(owner)).toBe(0);
  });

  it("shows a compile error and then an AC as two pending tries, and no first solve", async () => {
    const standings = async (first) => {
      const { contest, owner, send } = await entered({ freezesAt: now, title: "Cup" });
      await send(first);
      await send(AC);
      const text = JSON.stringify((await get(rival, `/contests/${contest.slug}/standings`)).rows);
      return text.replaceAll(owner.username, "").replace(/"(id|participantId)":\d+/g, "");
    };
    const afterCompileError = await standings({ verdict: "CE" });
    expect(afterCompileError).toContain('"pending":2');
    expect(afterCompileError).not.toMatch(/"(first|solved)\w*":(true|1)/);
    expect(afterCompileError).toBe(await standings(WA));
  });

  it("tells only the team and staff when a submission is judged, even in hindsight", async () => {
    const { contest, owner, send } = await entered({ freezesAt: now });
    const id = await send();
    now += 10;
    for (const topic of ["leaderboard", `standings:${contest.id}`]) {
      const clients = [undefined, rival, owner, teacher];
      const ears = clients.map((client) => ear(client, topic));
      storeResult(site, id, AC);
      ears.push(...clients.map((client) => ear(client, topic, now)));
      expect(ears.map(({ mock }) => mock.calls.length)).toEqual([0, 0, 1, 1, 0, 0, 1, 1]);
    }
  });
});

describe("a contest that hides results", () => {
  it("shows the owner only compile errors and samples, until the last extra time is up", async () => {
    const { contest, owner, send } = await entered({ scoring: "oi" });
    const slow = enter(site, contest, rival);
    site.db.run("UPDATE participants SET extra_ms = ? WHERE id = ?", MINUTE, slow);
    const [broken, wrong] = [await send({ verdict: "CE" }), await send(WA)];
    now = contest.endsAt + MINUTE - 1;
    const hidden = await get(owner, `/submissions/${wrong}`);
    expect(hidden).toMatchObject({ status: "done", withheld: true, groups: [] });
    expect(hidden.tests.map(({ group }) => group)).toEqual(["sample"]);
    expect(hidden).not.toHaveProperty("verdict");
    expect(await get(owner, `/submissions/${broken}`)).toMatchObject({ verdict: "CE", compilerLog: "oops" });
    expect((await get(owner, "/submissions")).rows).toMatchObject([
      { status: "done", withheld: true, verdict: null, score: null },
      { withheld: false, verdict: "CE" },
    ]);
    expect((await get(teacher, `/submissions/${wrong}`)).verdict).toBe("WA");

    const heard = ear(undefined, `contest:${contest.id}`, now + 2);
    now += 1;
    await vi.waitFor(() => expect(heard).toHaveBeenCalled(), 20_000);
    expect((await get(owner, `/submissions/${wrong}`)).verdict).toBe("WA");
  });

  it("hides a virtual participant's results until their own time is up", async () => {
    const times = { startsAt: now - 20 * MINUTE, endsAt: now - 10 * MINUTE };
    const { owner, send } = await entered({ scoring: "oi", ...times }, { virtualStart: now });
    const id = await send(AC);
    now += 10 * MINUTE - 1;
    expect((await get(owner, `/submissions/${id}`)).withheld).toBe(true);
    now += 1;
    expect((await get(owner, `/submissions/${id}`)).verdict).toBe("AC");
  });

  it("hides an earlier submission once it is rejudged", async () => {
    const { contest, owner } = await entered({ scoring: "oi", startsAt: now + MINUTE });
    const id = await storeProgram(site, owner, "sum", { outcome: AC });
    now = contest.startsAt;
    expect((await get(owner, `/submissions/${id}`)).verdict).toBe("AC");
    storeResult(site, id, WA);
    expect((await get(owner, `/submissions/${id}`)).withheld).toBe(true);
  });

  it("cannot be got round through another contest on the same problem", async () => {
    const { contest, owner } = await entered({ scoring: "oi" });
    const open = contestOn(site, { endsAt: now + MINUTE });
    enter(site, open, owner);
    const program = { language: "python3", source: SUM, contest: open.slug };
    expect((await owner.api("POST", "/problems/sum/submissions", program)).status).toBe(409);
    expect(await submitProgram(owner, "python3", SUM)).toMatchObject({
      withheld: true,
      contest: contest.slug,
    });
  });

  it("is done, and silent, from the moment that the samples are", async () => {
    const { owner } = await entered({ scoring: "oi" });
    const { id } = (
      await owner.api("POST", "/problems/sum/submissions", { language: "python3", source: SUM })
    ).body;
    const views = [];
    const look = () => {
      const { status, tests } = viewSubmission(site, owner.account, id);
      views.push({
        status,
        samples: tests.length,
        judged: !!viewSubmission(site, teacher.account, id).judged,
      });
    };
    listen(site, owner.account, { topics: [`submission:${id}`, "leaderboard"], since: now + 1 }, look);
    await vi.waitUntil(async () => (await get(teacher, `/submissions/${id}`)).verdict === "AC", 60_000);
    const early = { status: "done", samples: 1, judged: false };
    // Once for each topic.
    expect(views.filter(({ status }) => status === "done")).toEqual([early, early]);
  });

  it("lets assay submit say what is known", async () => {
    const { owner } = await entered({ scoring: "oi" });
    const cwd = folderWith({ "right.py": SUM, "wrong.py": "print(-1)" });
    const env = { ASSAY_SERVER: served.url, ASSAY_TOKEN: owner.token };
    const [right, wrong] = await Promise.all(
      ["right.py", "wrong.py"].map((file) => assay(["submit", "sum", file], { cwd, env })),
    );
    expect(right).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/passed the samples.*hidden until/),
    });
    expect(wrong).toMatchObject({ status: 1, stdout: expect.stringMatching(/Wrong answer.*sample-1/) });
  });
});

describe("live updates", () => {
  it("keep a submission's ticks to its owner and staff, and tasks to staff", async () => {
    const id = await storeProgram(site, rival, "plain");
    const other = await served.account();
    const heard = (topic, publish) => {
      const ears = [undefined, other, rival, teacher].map((client) => ear(client, topic));
      publish();
      const late = [undefined, other, rival, teacher].map((client) => ear(client, topic, now));
      return ears.map(({ mock }, index) => mock.calls.length + late[index].mock.calls.length);
    };
    // Once by a page that was listening, and once by one that was read before the change and connects after it.
    expect(heard(`submission:${id}`, () => submissionProgressed(site, id))).toEqual([0, 0, 2, 2]);
    expect(heard(`submission:${id}`, () => site.events.publish(`submission:${id}`))).toEqual([0, 0, 2, 2]);
    expect(heard("task:1", () => site.events.publish("task:1"))).toEqual([0, 0, 0, 2]);
  });

  it("know the signed-in reader of a stream", async () => {
    const id = await storeProgram(site, await rival.signIn(), "plain");
    const headers = { cookie: [...rival.cookies.values()].join("; ") };
    const { body } = await fetch(`${served.url}/events?topics=submission:${id}`, { headers });
    let text = "";
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.includes("data:")) break;
    }
    expect(text).toContain("data: changed");
  });
});

it("lists a contest's submissions: a team's to its members, and all to staff", async () => {
  const contest = contestOn(site, { teamSize: 2 });
  const [owner, mate] = [await served.account(), await served.account()];
  const participantId = enter(site, contest, [owner, mate], { teamName: "Team One" });
  const own = await storeProgram(site, owner, "plain", { participantId, outcome: AC });
  const practice = await storeProgram(site, owner, "plain", { outcome: AC });
  const other = await storeProgram(site, rival, "sum", {
    participantId: enter(site, contest, rival),
    outcome: WA,
  });
  const listed = async (client, query = "") =>
    (await get(client, `/submissions?contest=${contest.slug}${query}`)).rows.map(({ id }) => id);
  expect(await listed(mate)).toEqual([own]);
  expect(await listed(rival, "&participant=Team One")).toEqual([other]);
  expect(await listed(teacher)).toEqual([other, own]);
  expect(await listed(teacher, "&participant=team one")).toEqual([own]);
  expect(await listed(teacher, "&problem=sum&verdict=WA")).toEqual([other]);
  const statuses = [own, practice, other].map(
    async (id) => (await mate.api("GET", `/submissions/${id}`)).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 404, 404]);
  const { text } = await (await mate.signIn()).get(`/contests/${contest.slug}/submissions`);
  expect(text).toMatch(/B\. [\s\S]*0:30:00/);
});
