import { expect, test } from "vitest";
import { readSession, saveSession } from "../../src/actions/accounts/sessions.js";
import { signIn } from "../../src/actions/accounts/sign-in.js";
import { createUser } from "../../src/actions/accounts/users.js";
import { PASSWORD, serve } from "../support/site.js";

const clock = { now: Date.UTC(2026, 0, 1) };
const { site, account, visitor } = await serve({ packageFolders: [], judges: 0, now: () => clock.now });
const admin = await account("admin");

const tryPassword = (username, password, more) => visitor().post("/sign-in", { username, password, ...more });
const isSignedIn = async (client) => (await client.get("/account")).status === 200;
const sessionIdOf = (client) => client.cookies.get("assay.session").match(/=s%3A([^.]+)/)[1];

test("signing in gives a new session, stored hashed, and signing out ends it", async () => {
  const student = await account();
  await student.get("/sign-in");
  const before = sessionIdOf(student);
  await student.signIn();
  expect(sessionIdOf(student)).not.toBe(before);
  expect(readSession(site, before)).toBeNull();
  expect(JSON.stringify(site.db.all("SELECT * FROM sessions"))).not.toContain(sessionIdOf(student));

  const copy = visitor();
  copy.cookies = new Map(student.cookies);
  expect(await isSignedIn(copy)).toBe(true);
  await student.post("/sign-out");
  expect(await isSignedIn(copy)).toBe(false);
});

test("the cookie is Secure only behind HTTPS", async () => {
  const cookieWith = async (headers) => (await visitor().get("/sign-in", headers)).headers.get("Set-Cookie");
  expect(await cookieWith({})).toMatch(/; Path=\/; HttpOnly; SameSite=Lax$/);
  expect(await cookieWith({ "X-Forwarded-Proto": "https" })).toContain("; Secure");
});

test("looking at a page writes nothing", async () => {
  const student = await (await account()).signIn();
  const changes = () => site.db.get("SELECT total_changes() AS n").n;
  const before = changes();
  expect(await isSignedIn(student)).toBe(true);
  await visitor().get("/");
  expect(changes()).toBe(before);
});

test.each([
  ["/leaderboard?page=2", "/leaderboard?page=2"],
  ["//example.invalid", "/"],
  ["/\\example.invalid", "/"],
  ["/\t/example.invalid", "/"],
  ["https://example.invalid", "/"],
  ["/sign-in", "/"],
])("next=%j leads to %s", async (next, location) => {
  expect(await tryPassword(admin.username, PASSWORD, { next })).toMatchObject({ status: 303, location });
});

test("a name is found in any letter case and width", async () => {
  await account("student", "Élève1");
  expect((await tryPassword(" éLÈVE１ ", PASSWORD)).status).toBe(303);
  const namesake = { username: "ÉLÈVE1", password: PASSWORD, role: "student" };
  await expect(createUser(site, admin.account, namesake)).rejects.toThrow("account.error.taken");
});

test("a wrong password keeps the name and shows no password", async () => {
  const { status, text } = await tryPassword('"><b>', "a wrong password");
  expect(status).toBe(422);
  expect(text).toContain('value="&quot;&gt;&lt;b&gt;"');
  expect(text).not.toContain("a wrong password");
});

test("guesses sent together all count, whether or not the account exists", async () => {
  for (const username of [(await account()).username, "nobody"]) {
    const guesses = Array.from({ length: 12 }, (_, index) =>
      signIn(site, { username: index % 2 ? username : username.toUpperCase(), password: "a wrong password" }),
    );
    const codes = (await Promise.allSettled(guesses)).map(({ reason }) => reason.code);
    expect(codes).toEqual([...Array(5).fill("invalid"), ...Array(7).fill("too_soon")]);
  }
});

test("the wait grows, holds up no other account and ends with a reset", async () => {
  const { username } = await account();
  const waitOf = async () => (await tryPassword(username, PASSWORD)).headers.get("Retry-After");
  for (let guess = 0; guess < 5; guess++) await tryPassword(username, "wrong");
  expect(await waitOf()).toBe("5");
  clock.now += 5000;
  expect((await tryPassword(username, "wrong")).status).toBe(422);
  expect(await waitOf()).toBe("10");
  expect((await tryPassword(admin.username, PASSWORD)).status).toBe(303);
  await admin.api("PATCH", `/users/${username}`, { password: "a new password" });
  expect((await tryPassword(username, "a new password")).status).toBe(303);
});

test("changing the password ends the other sessions for good", async () => {
  const student = await (await account()).signIn();
  const other = await Object.assign(visitor(), { username: student.username, password: PASSWORD }).signIn();
  const inFlight = readSession(site, sessionIdOf(other));
  const change = { currentPassword: PASSWORD, password: "a new password", passwordAgain: "a new password" };
  for (const mistake of [{ currentPassword: "a wrong password" }, { passwordAgain: "a new passwort" }]) {
    expect((await student.post("/account/password", { ...change, ...mistake })).status).toBe(422);
  }
  expect(await isSignedIn(other)).toBe(true);

  await student.post("/account/password", change);
  saveSession(site, sessionIdOf(other), inFlight);
  expect([await isSignedIn(student), await isSignedIn(other)]).toEqual([true, false]);
  expect((await tryPassword(student.username, PASSWORD)).status).toBe(422);
  expect((await tryPassword(student.username, change.password)).status).toBe(303);
});

test("staff can view the site as a student and come back, and a student gains nothing", async () => {
  const teacher = await (await account("instructor")).signIn();
  await teacher.post("/account/view", { as: "student" });
  expect((await teacher.get("/manage/users")).status).toBe(403);
  await teacher.post("/account/view", { as: "staff" });
  expect((await teacher.get("/manage/users")).status).toBe(200);

  const student = await (await account()).signIn();
  expect((await student.post("/account/view", { as: "staff" })).status).toBe(403);
});

test("a session expires after 14 days, and its row is pruned", async () => {
  const student = await (await account()).signIn();
  clock.now += 14 * 24 * 3600 * 1000 - 1;
  expect(await isSignedIn(student)).toBe(true);
  clock.now += 1;
  expect(await isSignedIn(student)).toBe(false);
  await visitor().get("/sign-in");
  expect(site.db.all("SELECT user_id FROM sessions")).toEqual([{ user_id: null }]);
});
