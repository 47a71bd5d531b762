import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { PASSWORD, serve } from "../support/site.js";

const { dataFolder, account, visitor } = await serve({ packageFolders: [], judges: 0 });

const run = (args, stdin) => assay([...args, "--data", dataFolder], { stdin });
const signInStatus = async (username, password) =>
  (await visitor().post("/sign-in", { username, password })).status;

test.each([
  ["bare", " pass phrase "],
  ["lf", " pass phrase \n"],
  ["crlf", " pass phrase \r\n"],
  ["utf16", Buffer.from("\ufeff pass phrase \r\n", "utf16le")],
])("user add reads a piped password: %s", async (name, stdin) => {
  expect(await run(["user", "add", name], stdin)).toMatchObject({ status: 0, stdout: "" });
  expect(await signInStatus(name, " pass phrase ")).toBe(303);
});

test("user add makes a student unless told otherwise, and refuses a name that is taken", async () => {
  await run(["user", "add", "00123"], PASSWORD);
  await run(["user", "add", "teacher", "--role", "instructor"], PASSWORD);
  expect(await run(["user", "add", "Teacher"], PASSWORD)).toMatchObject({
    status: 2,
    stderr: "The username Teacher is taken.\n",
  });
  expect((await run(["user", "list"])).stdout.split("\n")).toEqual(
    expect.arrayContaining(["00123\tstudent\tenabled", "teacher\tinstructor\tenabled"]),
  );
});

test("user passwd rescues an admin who is disabled and locked out", async () => {
  const [other, { username }] = [await account("admin"), await account("admin")];
  await other.api("PATCH", `/users/${username}`, { disabled: true });
  for (let guess = 0; guess < 5; guess++) await signInStatus(username, "wrong");
  expect((await run(["user", "passwd", username], "a new password\n")).status).toBe(0);
  expect(await signInStatus(username, "a new password")).toBe(303);
});

test("a token is printed alone, listed and revoked", async () => {
  const { username } = await account();
  const made = await run(["token", "create", username, "--label", "marking\tscript"]);
  expect(made).toEqual({ status: 0, stdout: expect.stringMatching(/^assay_\w+\n$/), stderr: "" });
  const script = Object.assign(visitor(), { token: made.stdout.trim() });
  expect((await script.api("GET", "/me")).body.username).toBe(username);

  const [id, , label] = (await run(["token", "list", username])).stdout.split("\n")[0].split("\t");
  expect(label).toBe("marking script");
  await run(["token", "revoke", id]);
  expect((await script.api("GET", "/me")).status).toBe(401);
});

test("a mistyped data folder is named, and not made", async () => {
  const folder = join(folderWith(), "mistyped");
  const { status, stderr } = await assay(["token", "create", "teacher", "--data", folder]);
  expect([status, existsSync(folder)]).toEqual([2, false]);
  expect(stderr).toContain(`There is no site in ${folder}`);
});
