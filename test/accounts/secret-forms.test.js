import { beforeAll, describe, expect, it } from "vitest";
import { assay } from "../support/cli.js";
import { Client } from "../support/client.js";
import { contestOn } from "../support/contests.js";
import { courseOn } from "../support/courses.js";
import { isOnDisk } from "../support/on-disk.js";
import { PASSWORD, serve } from "../support/site.js";

const NEW_PASSWORD = "another long password";

let served, teacher, course, contest;

const hidden = ({ text }, name) => text.match(new RegExp(`name="${name}" value="([^"]*)"`))[1];
const secretsIn = ({ text }) => text.match(/(?<=<samp>)[^<]+|assay_\w{48}/g) ?? [];
const credentials = () =>
  ["users", "tokens", "activations", "audit_log"].map((table) =>
    served.site.db.all(`SELECT * FROM ${table}`),
  );
const works = async (client) => (await client.api("GET", "/me")).status === 200;

/** Opens a page, and gives a function that sends that copy of its form. */
async function formOn(page, action, fields) {
  const _once = hidden(await teacher.get(page), "_once");
  return () => teacher.post(action, { ...fields, _once });
}

beforeAll(async () => {
  served = await serve();
  teacher = await (await served.account("instructor")).signIn();
  course = `/courses/${courseOn(served.site, { instructor: [teacher] }).slug}`;
  contest = `/contests/${contestOn(served.site, { problems: ["plain"] }).slug}`;
  await teacher.api("POST", `${course}/roster`, { text: "ID,Name\n1001,One\n1002,Two" });
});

describe("a form that makes secrets", () => {
  const FORMS = {
    slips: () => formOn(`${course}/slips`, `${course}/slips`, { all: "yes" }),
    "one slip": () => formOn(`${course}/people/1001`, `${course}/slips`, { username: "1001" }),
    "a roster": async () => {
      const text = "ID,Name\n1003,Three";
      const preview = await teacher.post(`${course}/roster`, { text });
      const fields = { text, _once: hidden(preview, "_once"), _previewed: hidden(preview, "_previewed") };
      return () => teacher.post(`${course}/roster`, fields);
    },
    "contest accounts": () =>
      formOn(`${contest}/accounts`, `${contest}/accounts`, { prefix: "team", count: 1 }),
    "a token": () => formOn("/account", "/account/tokens", { label: "script" }),
  };

  it.each(Object.keys(FORMS))(
    "for %s acts once, and shows them again to that session alone",
    async (name) => {
      const send = await FORMS[name]();
      const [{ location }, doubled] = await Promise.all([send(), send()]);
      expect(doubled.location).toBe(location);
      const secrets = secretsIn(await teacher.get(location));
      expect(secrets).not.toEqual([]);
      const before = credentials();

      expect((await send()).location).toBe(location);
      expect(secretsIn(await teacher.get(location))).toEqual(secrets);
      const elsewhere = await (await new Client(served.url, teacher).signIn()).get(location);
      expect(secretsIn(elsewhere)).toEqual([]);
      expect(elsewhere.text).toContain("no longer kept");
      expect(credentials()).toEqual(before);

      expect(isOnDisk(served.dataFolder, secrets.at(-1))).toBe(false);
    },
  );

  it("acts again from a new copy, and then leaves out the slips that were replaced", async () => {
    const all = (await (await FORMS.slips())()).location;
    const before = secretsIn(await teacher.get(all));
    const one = (await (await FORMS["one slip"]())()).location;
    const after = await teacher.get(all);
    expect(before).toEqual(expect.arrayContaining(secretsIn(after)));
    expect(after.text).not.toContain("1001");
    expect(after.text).toContain("One slip is left out");
    expect((await teacher.get(`${course}/slips`)).text).toContain(one.split("=")[1]);
  });

  it("is tried again after a refusal", async () => {
    const send = await formOn(`${course}/slips`, `${course}/slips`, { username: "1004" });
    expect((await send()).status).toBe(422);
    await teacher.api("POST", `${course}/roster`, { text: "ID,Name\n1004,Four" });
    expect((await send()).status).toBe(303);
  });

  it.each([
    ["/manage/users", { username: "given" }],
    ["/manage/users/given", {}],
  ])("gives a password once at %s", async (path, fields) => {
    const send = await formOn(path, path, { ...fields, password: NEW_PASSWORD });
    expect((await Promise.all([send(), send()])).map(({ status }) => status)).toEqual([303, 303]);
    const before = credentials();
    expect((await send()).status).toBe(303);
    expect(credentials()).toEqual(before);
  });
});

describe("a new password", () => {
  const RESETS = {
    staff: ({ username }) => teacher.api("PATCH", `/users/${username}`, { password: NEW_PASSWORD }),
    "a slip": async ({ username }) => {
      await teacher.api("POST", `${course}/people`, { username, role: "student" });
      const [{ code }] = (await teacher.api("POST", `${course}/slips`, { username })).body.slips;
      await served.visitor().api("POST", "/activate", { code, password: NEW_PASSWORD });
    },
    "the command": ({ username }) =>
      assay(["user", "passwd", username, "--data", served.dataFolder], { stdin: NEW_PASSWORD }),
    "its owner": async (client) => {
      const fields = { currentPassword: PASSWORD, password: NEW_PASSWORD, passwordAgain: NEW_PASSWORD };
      await (await client.signIn()).post("/account/password", fields);
    },
  };

  it.each(Object.keys(RESETS))("from %s ends that account's tokens", async (way) => {
    const student = await served.account();
    expect(await works(student)).toBe(true);
    await RESETS[way](student);
    expect([await works(student), await works(teacher)]).toEqual([false, true]);
  });

  it("spares only the token with which its owner sets it", async () => {
    const student = await served.account();
    const other = new Client(served.url, (await student.api("POST", "/tokens", { label: "other" })).body);
    expect(await works(other)).toBe(true);
    await student.api("POST", "/me/password", { currentPassword: PASSWORD, password: NEW_PASSWORD });
    expect([await works(student), await works(other)]).toEqual([true, false]);
  });
});
