import { expect, test, vi } from "vitest";
import { PASSWORD, serve } from "../support/site.js";

const { site, account, visitor } = await serve({ packageFolders: [], judges: 0 });
const admin = await (await account("admin")).signIn();
const teacher = await (await account("instructor", "teacher")).signIn();

const change = (by, { username }, body) => by.api("PATCH", `/users/${encodeURIComponent(username)}`, body);
const withToken = (token) => Object.assign(visitor(), { token });

test("an admin adds an account and gets its token", async () => {
  const { status, body } = await admin.api("POST", "/users", {
    username: "學生",
    password: PASSWORD,
    role: "student",
  });
  expect(status).toBe(201);
  expect((await withToken(body.token).api("GET", "/me")).body).toEqual({ username: "學生", role: "student" });
});

test("instructors manage only students", async () => {
  const student = await account();
  for (const target of [admin, teacher]) {
    for (const body of [
      { password: "a new password" },
      { disabled: true },
      { role: "student" },
      { username: "x" },
    ]) {
      expect((await change(teacher, target, body)).status).toBe(403);
    }
  }
  expect((await change(teacher, student, { role: "instructor" })).status).toBe(403);
  const add = (role) => teacher.post("/manage/users", { username: "added", password: PASSWORD, role });
  expect([(await add("instructor")).status, (await add("student")).status]).toEqual([403, 303]);
});

test("the last enabled admin stays one, and a refused change changes nothing", async () => {
  const second = await account("admin");
  expect((await change(admin, second, { disabled: true })).status).toBe(200);
  for (const body of [{ role: "instructor" }, { disabled: true, username: "renamed" }]) {
    expect((await change(admin, admin, body)).status).toBe(409);
  }
  expect((await admin.api("GET", "/me")).body).toEqual({ username: admin.username, role: "admin" });
});

test("disabling stops sessions and tokens at once, and enabling brings back only tokens", async () => {
  const student = await (await account()).signIn();
  const access = async () => [
    (await student.get("/account")).status,
    (await student.api("GET", "/me")).status,
  ];
  await teacher.post(`/manage/users/${student.username}`, { disabled: "true" });
  expect(await access()).toEqual([303, 401]);
  expect(
    (await visitor().post("/sign-in", { username: student.username, password: PASSWORD })).text,
  ).toContain("is disabled");
  await teacher.post(`/manage/users/${student.username}`, { disabled: "false" });
  expect(await access()).toEqual([303, 200]);
});

test("changes reach open sessions, the leaderboard and the audit log", async () => {
  const student = await (await account("student", "before")).signIn();
  const heard = vi.fn();
  site.events.subscribe("leaderboard", heard);
  const clash = await teacher.post("/manage/users/before", { username: "TEACHER" });
  expect(clash).toMatchObject({ status: 409, text: expect.stringContaining('value="TEACHER"') });
  expect((await teacher.post("/manage/users/before", { username: "after" })).location).toBe(
    "/manage/users/after",
  );
  await admin.post("/manage/users/after", { role: "instructor" });
  expect((await student.get("/manage/audit")).text).toContain("Renamed before to after");
  expect(heard).toHaveBeenCalledTimes(2);
  expect((await teacher.api("GET", "/audit?limit=2")).body).toMatchObject({
    entries: [
      { actor: admin.username, action: "Changed the role of after to Instructor" },
      { actor: "teacher", action: "Renamed before to after" },
    ],
    nextPage: 2,
  });
});

test("the list is searched literally, and paged", async () => {
  for (const name of ["7b_2", "7B_1", "7bx3"]) await account("student", name);
  const found = async (query) => {
    const { users, nextPage } = (await teacher.api("GET", `/users?${query}`)).body;
    return [users.map(({ username }) => username), nextPage];
  };
  expect(await found("search=7b_&limit=1")).toEqual([["7B_1"], 2]);
  expect(await found("search=7b_&limit=1&page=2")).toEqual([["7b_2"], null]);
  expect(await found("search=%25")).toEqual([[], null]);
});

test("a token is shown once, stored nowhere and revoked by its owner", async () => {
  const student = await (await account()).signIn();
  const { location } = await student.post("/account/tokens", { label: "laptop" });
  const [token] = (await student.get(location)).text.match(/assay_\w{48}/);
  const stored = ["tokens", "sessions"].map((table) => site.db.all(`SELECT * FROM ${table}`));
  expect(JSON.stringify(stored) + (await student.get("/account")).text).not.toContain(token);

  const [{ id, label }] = (await withToken(token).api("GET", "/tokens")).body.tokens;
  expect(label).toBe("laptop");
  expect((await teacher.api("DELETE", `/tokens/${id}`)).status).toBe(404);
  await student.post(`/account/tokens/${id}/revoke`);
  expect((await withToken(token).api("GET", "/me")).status).toBe(401);
});

test("only an admin makes or lists another's tokens", async () => {
  const { username } = await account();
  const statuses = async (client) => [
    (await client.api("POST", "/tokens", { username })).status,
    (await client.api("GET", `/tokens?username=${username}`)).status,
  ];
  expect(await statuses(teacher)).toEqual([403, 403]);
  expect(await statuses(admin)).toEqual([201, 200]);
});
