import { expect, test } from "vitest";
import { beginSetUp, finishSetUp } from "../../src/actions/accounts/set-up.js";
import { PASSWORD, serve } from "../support/site.js";

const emptySite = (options) => serve({ packageFolders: [], judges: 0, ...options });
const register = (client, username, more) =>
  client.post("/register", { username, password: PASSWORD, ...more });
const tokenIn = (path) => path.split("=")[1];

test("the latest set-up link makes one admin", async () => {
  const { site, visitor } = await emptySite();
  const [earlier, link] = [beginSetUp(site), beginSetUp(site)];
  const owner = visitor();
  for (const path of [earlier, "/setup"]) expect((await owner.get(path)).status).toBe(403);
  expect((await owner.get(link)).status).toBe(200);

  const form = { token: tokenIn(link), username: "admin", password: PASSWORD };
  const refused = await owner.post("/setup", { ...form, password: "short" });
  expect(refused.status).toBe(422);
  expect(refused.text).toContain(`value="${form.token}"`);
  await owner.post("/setup", form);
  expect((await owner.get("/manage/settings")).status).toBe(200);
  expect((await visitor().post("/setup", { ...form, username: "admin2" })).status).toBe(404);
  expect(beginSetUp(site)).toBeUndefined();
});

test("a set-up link used twice at once works once", async () => {
  const { site } = await emptySite();
  const token = tokenIn(beginSetUp(site));
  await Promise.allSettled(
    ["admin1", "admin2"].map((username) => finishSetUp(site, token, { username, password: PASSWORD })),
  );
  expect(site.db.all("SELECT role FROM users")).toEqual([{ role: "admin" }]);
});

test("open registration signs in a student and keeps where they were going", async () => {
  const { visitor } = await emptySite();
  const student = visitor();
  expect((await student.get("/sign-in?next=/leaderboard")).text).toMatch(
    /href="\/register\?next[^"]+%2Fleaderboard"/,
  );
  expect((await register(student, "00123", { next: "/leaderboard", role: "admin" })).location).toBe(
    "/leaderboard",
  );
  expect((await student.get("/account")).text).toContain("00123");
  expect((await student.get("/manage/users")).status).toBe(403);

  const rivals = await Promise.all(["student1", "Student1"].map((name) => register(visitor(), name)));
  expect(rivals.map(({ status }) => status).sort()).toEqual([303, 409]);
});

test("registration can need the current invite code, or be closed", async () => {
  const { visitor, account } = await emptySite();
  const admin = await (await account("admin")).signIn();
  await admin.post("/manage/settings", { registration: "invite" });
  const { inviteCode } = (await admin.api("GET", "/settings")).body;
  expect((await visitor().get("/register")).text).not.toContain(inviteCode);
  expect((await register(visitor(), "student1")).status).toBe(422);
  const code = inviteCode.toLowerCase().replaceAll("-", " ");
  expect((await register(visitor(), "student1", { code })).status).toBe(303);

  const { body: renewed } = await admin.api("PATCH", "/settings", { renewInviteCode: true });
  expect((await register(visitor(), "student2", { code })).status).toBe(422);
  await admin.api("PATCH", "/settings", { registration: "closed" });
  expect((await register(visitor(), "student2", { code: renewed.inviteCode })).status).toBe(403);
});

test.each([
  [10, 429],
  [0, 422],
])("at %i submissions a minute, the 601st try to register gets %i", async (submissionsPerMinute, status) => {
  const client = (await emptySite({ submissionsPerMinute })).visitor();
  const [, _csrf] = (await client.get("/register")).text.match(/name="_csrf" value="(\w+)"/);
  const send = () =>
    client.get("/register", {}, { method: "POST", body: new URLSearchParams({ _csrf, username: "a b" }) });
  for (let sent = 0; sent < 600; sent++) expect((await send()).status).toBe(422);
  expect(await send()).toMatchObject({ status, text: expect.stringContaining('value="a b"') });
});
