import { beforeAll, expect, it } from "vitest";
import { listen } from "../../src/actions/listening.js";
import { assay } from "../support/cli.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { serve } from "../support/site.js";

let now = Date.now();
let served;
let staff;
let asker;
let rival;

beforeAll(async () => {
  served = await serve({ now: () => now });
  const signedIn = async (role, name) => (await served.account(role, name)).signIn();
  staff = await signedIn("instructor", "teacher");
  asker = await signedIn("student", "student1");
  rival = await signedIn("student", "student2");
});

function contestWith(settings, entrants = [asker, rival]) {
  const contest = contestOn(served.site, settings);
  for (const client of entrants) enter(served.site, contest, client);
  const home = `/contests/${contest.slug}`;
  const path = `${home}/clarifications`;
  const rows = async (client) => (await client.api("GET", path)).body.rows;
  return {
    contest,
    home,
    path,
    rows,
    answers: async (client) => (await rows(client)).map((row) => row.answer),
    announce: (text, problem) => staff.api("POST", `${home}/announcements`, { text, problem }),
    async ask(text, problem) {
      expect((await asker.api("POST", path, { text, problem })).status).toBe(201);
      return `${path}/${(await rows(staff)).find((row) => row.question === text).id}`;
    },
  };
}

it("keeps a private question from everyone else, in events too, until it is answered to all", async () => {
  const { contest, rows, ask } = contestWith();
  now += 1;
  const heard = new Map([staff, asker, rival].map((client) => [client, 0]));
  const wishes = { topics: [`news:${contest.id}`, `contest:${contest.id}`], since: now };
  for (const client of heard.keys())
    listen(served.site, client.account, wishes, () => heard.set(client, heard.get(client) + 1));

  const question = await ask("Can a be 0?", "a");
  await staff.api("PATCH", question, { reply: "yes" });
  listen(served.site, rival.account, wishes, () => heard.set(rival, "late"));
  expect([...heard.values()]).toEqual([2, 2, 0]);
  expect(await rows(rival)).toEqual([]);
  expect(await rows(asker)).toMatchObject([{ problem: "A", answer: "Yes.", own: true, public: false }]);

  await staff.api("PATCH", question, { text: "No, a is positive.", public: true });
  expect(heard.get(rival)).not.toBe(0);
  expect(await rows(rival)).toEqual([
    {
      problem: "A",
      question: "Can a be 0?",
      answer: "No, a is positive.",
      at: new Date(now).toISOString(),
      public: true,
      corrected: true,
      own: false,
      unread: true,
    },
  ]);
  expect(await rows(staff)).toMatchObject([{ asker: "student1" }]);
});

it("tells each reader of news until they have read it, on the problem's page too, and again after a correction", async () => {
  const { home, path, ask } = contestWith({ endsAt: now + MINUTE });
  const question = await ask("<b>Why?</b>");
  expect((await staff.get(home)).text).toContain("1 question is waiting");
  await staff.post(question, { text: "<i>Because.</i>", public: "on", revision: "0" });
  const hasNews = async (client, page = home) =>
    (await client.get(page)).text.includes(`${path}">1 new answer`);
  expect(await hasNews(rival, "/problems/sum")).toBe(true);

  await rival.get(path, { "Assay-Live": "1" });
  expect(await hasNews(rival)).toBe(true);
  const { text } = await rival.get(path);
  expect(text).toContain("&lt;b&gt;Why?&lt;/b&gt;");
  expect(text).not.toMatch(/<i>Because|student1/);
  expect([await hasNews(rival), await hasNews(asker)]).toEqual([false, true]);
  await staff.api("PATCH", question, { reply: "noComment" });
  expect(await hasNews(rival)).toBe(true);
  expect((await rival.get(path, { "Accept-Language": "zh-TW" })).text).toContain("不予回答");
});

it("keeps what was typed when another of the staff answered first", async () => {
  const { ask, answers } = contestWith();
  const question = await ask("Is it sorted?");
  await staff.post(question, { reply: "no", revision: "0" });
  const late = await staff.post(question, { text: "It is shuffled.", revision: "0" });
  expect([late.status, late.text.includes("It is shuffled.</textarea>")]).toEqual([409, true]);
  expect(await answers(asker)).toEqual(["No."]);
});

it("limits the length and the rate of questions, and takes none after the end", async () => {
  const { path, ask } = contestWith();
  const status = async (text) => (await asker.api("POST", path, { text })).status;
  expect([await status(" \r\n"), await status("x".repeat(2001))]).toEqual([422, 413]);
  for (const digit of "12345") await ask(digit.repeat(2000));
  const refused = await asker.post(path, { text: "One more" });
  expect([refused.status, refused.text.includes("One more</textarea>")]).toEqual([429, true]);
  now += 5 * MINUTE;
  expect(await status("One more")).toBe(201);
  now += 120 * MINUTE;
  expect(await status("Too late")).toBe(409);
});

it("says nothing of a problem before the start", async () => {
  const { path, announce, answers } = contestWith({ startsAt: now + MINUTE });
  await announce("Welcome");
  await announce("Mind the echo", "B");
  expect(await answers(asker)).toEqual(["Welcome"]);
  expect((await asker.get(path)).text).not.toContain("echo");
  expect((await asker.api("POST", path, { text: "?", problem: "B" })).status).toBe(422);
  now += MINUTE;
  expect(await answers(asker)).toEqual(["Mind the echo", "Welcome"]);
});

it("replays announcements on a virtual participant's clock", async () => {
  const { contest, home, announce, answers } = contestWith({}, []);
  await announce("At half an hour");
  now += 100 * MINUTE;
  await announce("After the end");
  now += 100 * MINUTE;
  enter(served.site, contest, rival, { virtualStart: now });
  now += 30 * MINUTE - 1;
  expect(await answers(rival)).toEqual([]);
  expect((await rival.get(home)).text).toContain(`data-arrives="${now + 1}"`);
  now += 1;
  expect(await answers(rival)).toEqual(["At half an hour"]);
  now += 90 * MINUTE;
  expect(await answers(rival)).toEqual(["After the end", "At half an hour"]);
});

it("announces from the command line", async () => {
  const { contest, rows } = contestWith();
  const args = ["contest", "announce", contest.slug, "Pizza is here", "--problem", "B"];
  expect(await assay(["--data", served.dataFolder, ...args])).toMatchObject({ status: 0 });
  expect(await rows(staff)).toMatchObject([{ question: null, answer: "Pizza is here", problem: "B" }]);
});

it.each([
  ["a ready reply", { reply: "yes" }, "", "Yes."],
  ["the staff's own words", { text: "It is." }, "It is.", "It is."],
])("makes %s public as it stands, by page and by API", async (_kind, first, filledIn, answer) => {
  const { ask, rows } = contestWith();
  const [byPage, byApi] = [await ask("One?"), await ask("Two?")];
  for (const question of [byPage, byApi]) await staff.api("PATCH", question, first);
  expect((await staff.post(byPage, { text: filledIn, public: "on", revision: "1" })).status).toBe(303);
  expect((await staff.api("PATCH", byApi, { public: true })).status).toBe(200);
  const shown = { answer, public: true, corrected: false, unread: true };
  expect(await rows(rival)).toMatchObject([shown, shown]);

  // This form was opened while the answer was private.
  expect((await staff.post(byPage, { text: "Maybe.", revision: "1" })).status).toBe(409);
  expect((await staff.post(byPage, { text: filledIn, revision: "1", wasPublic: "yes" })).status).toBe(303);
  expect(await rows(rival)).toMatchObject([{ question: "Two?" }]);
  expect((await staff.api("PATCH", await ask("Three?"), { public: true })).status).toBe(422);
});
