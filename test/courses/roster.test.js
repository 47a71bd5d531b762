import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { activateAccount, MOST_WRONG_CODES } from "../../src/actions/accounts/activation.js";
import { changeUser } from "../../src/actions/accounts/users.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { userByName } from "../../src/store/accounts/users.js";
import { courseBySlug, membersOfCourse } from "../../src/store/courses/courses.js";
import { assay } from "../support/cli.js";
import { formData } from "../support/client.js";
import { courseOn, DAY } from "../support/courses.js";
import { BIG5, GBK } from "../support/rosters.js";
import { PASSWORD, serve } from "../support/site.js";

// Whole classes choose passwords here, and what a hash costs is not under test.
vi.mock("node:crypto", async (original) => {
  const crypto = await original();
  const scrypt = (password, salt, length, _cost, done) =>
    crypto.scrypt(password, salt, length, { N: 16 }, done);
  return { ...crypto, scrypt };
});

let served;
let site;
let teacher;
let skipped = 0;

beforeAll(async () => {
  served = await serve({ packageFolders: [], now: () => Date.now() + skipped });
  site = served.site;
  teacher = await (await served.account("instructor")).signIn();
});

const newCourse = (members) => courseOn(site, { instructor: [teacher], ...members });
const send = (course, text, more) => teacher.api("POST", `/courses/${course.slug}/roster`, { text, ...more });
const reissue = (course, body) => teacher.api("POST", `/courses/${course.slug}/slips`, body);
const activate = (code, password = PASSWORD) => served.visitor().api("POST", "/activate", { code, password });
const signIn = (username, password = PASSWORD) =>
  served.visitor().api("POST", "/sign-in", { username, password });
const studentsOf = (course) => membersOfCourse(site.db, course.id).filter(({ role }) => role === "student");
const codeFor = async (number, course = newCourse()) =>
  (await send(course, `ID,Name\n${number},A`)).body.students[0].code;
const hidden = (page, name) => page.text.match(`name="${name}" value="([^"]*)"`)[1].replaceAll("&#x3D;", "=");

describe("importing", () => {
  it("is refused to a course's instructor who has a student's account", async () => {
    const tutor = await served.account();
    const { slug } = courseOn(site, { instructor: [tutor] });
    const { status } = await tutor.api("POST", `/courses/${slug}/roster`, { text: "ID,Name\n77001,A" });
    expect([status, userByName(site.db, "77001")]).toEqual([403, undefined]);
  });

  it("names accounts by their numbers, in private, and changes nothing the second time", async () => {
    const course = newCourse();
    const text = "\ufeff名單\n\n學號;姓名\n00100;王小明\n";
    expect((await send(course, text, { dryRun: true })).body.students).toMatchObject([{ outcome: "create" }]);
    expect(userByName(site.db, "00100")).toBeUndefined();

    const [student] = (await send(course, text)).body.students;
    expect(student).toMatchObject({ row: 4, username: "00100", name: "王小明", studentNumber: "00100" });
    expect(site.db.get("SELECT nickname FROM users WHERE username = '00100'").nickname).toBeTruthy();
    expect(JSON.stringify(site.db.all("SELECT * FROM activations"))).not.toContain(student.code);

    const writes = () => site.db.get("SELECT total_changes() AS count").count;
    const before = writes();
    const [again] = (await send(course, text)).body.students;
    expect([again.outcome, again.code, writes()]).toEqual(["keep", undefined, before]);
    expect((await activate(student.code)).body.username).toBe("00100");
  });

  it("imports nothing if a row is refused, and gives each fault's row, column and reason", async () => {
    const course = newCourse();
    const text = "ID,Name\n201,A\n202,\n201,C";
    const { status, body } = await send(course, text);
    expect([status, body.error.message]).toEqual([422, expect.stringContaining("Row 3, column B")]);
    expect((await send(course, text, { dryRun: true })).body.refused).toEqual([
      { row: 3, column: "B", reason: "The name is missing." },
      { row: 4, column: "A", reason: "“201” is also in row 2." },
    ]);
    expect((await send(course, "")).body.error.message).toContain("empty");
    expect([studentsOf(course), userByName(site.db, "201")]).toEqual([[], undefined]);
  });

  it("leaves a listed assistant on the staff", async () => {
    const assistant = await served.account();
    const course = newCourse({ assistant: [assistant] });
    const { body } = await send(course, `Username,Name\n${assistant.username},A`);
    expect(body.students[0].notes).toContain("Stays on the course's staff.");
    expect(membersOfCourse(site.db, course.id)).toContainEqual(
      expect.objectContaining({ username: assistant.username, role: "assistant", realName: "A" }),
    );
  });

  it("follows a later roster without erasing, removing or doubling anyone", async () => {
    const course = newCourse();
    await send(course, "Username,ID,Name,Section\nfirst,00301,A,X\nsecond,00302,B,X");
    const { body } = await send(course, "ID,Name\n00301,Aa");
    expect(body).toMatchObject({
      students: [{ username: "first", outcome: "change", notes: ["Name: “A” becomes “Aa”."] }],
      missing: [{ username: "second" }],
    });
    expect((await send(course, "ID,Name\n301,Aa")).body.error.message).toContain("leading zeros");
    expect((await send(course, "Username,ID,Name\nthird,00302,C")).body.error.message).toContain("“second”");
    expect(studentsOf(course)).toMatchObject([{ realName: "Aa", section: "X" }, { realName: "B" }]);
  });

  it("enrols an existing account, and gives no way into it", async () => {
    const [pupil, colleague] = [await served.account(), await served.account("instructor")];
    const other = courseOn(site, { instructor: [colleague], student: [pupil] });
    await colleague.api("POST", `/courses/${other.slug}/roster`, { text: "ID,Name\n401,A" });
    const course = newCourse();
    const usernames = [pupil.username, colleague.username, "401"];
    const { body } = await send(course, `Username,Name\n${usernames.map((name) => `${name},A`).join("\n")}`, {
      same: [2, 3, 4],
    });
    expect(body.students.map(({ outcome, code }) => [outcome, code])).toEqual(
      Array(3).fill(["enrol", undefined]),
    );
    for (const username of [...usernames, undefined])
      expect((await reissue(course, { username })).status).toBe(409);
    expect((await signIn(pupil.username)).status).toBe(201);
  });

  it("takes a file through the API", async () => {
    const form = formData({ encoding: "gbk", dryRun: "true" }, { "class.csv": GBK });
    const { body } = await teacher.api("POST", `/courses/${newCourse().slug}/roster`, form);
    expect(body).toMatchObject({ imported: false, students: [{ username: "00123", name: "王小明" }] });
  });
});

describe("the page", () => {
  it("goes from a Big5 file to slips with one upload", async () => {
    const path = `/courses/${newCourse().slug}/roster`;
    const refused = await teacher.post(path, {}, { "名單.csv": BIG5 });
    expect(refused.text).toMatch(/is not UTF-8.*<option value="big5"/s);
    const fields = { _file: hidden(refused, "_file"), encoding: "big5" };
    const preview = await teacher.post(path, fields);
    expect(userByName(site.db, "00123")).toBeUndefined();
    const slips = await teacher.post(path, { ...fields, _previewed: hidden(preview, "_previewed") });
    expect((await teacher.get(slips.location)).text).toMatch(
      /王小明.*00123.*<samp>\w{4}-\w{4}-\w{4}<.*\/activate/s,
    );
  });

  it("keeps a pasted table while its columns are chosen, and imports only what was previewed", async () => {
    const course = newCourse();
    const post = (fields) =>
      teacher.post(`/courses/${course.slug}/roster`, { text: "501\t<b>A\tB", ...fields });
    expect((await post()).text).toMatch(/\n501\t&lt;b&gt;A\tB<\/textarea>.*<details open>/s);
    const _previewed = hidden(await post({ number: "1", name: "2" }), "_previewed");
    expect((await post({ number: "1", name: "3", _previewed })).text).toContain("since the last preview");
    expect(studentsOf(course)).toEqual([]);
    await post({ number: "1", name: "2", _previewed });
    expect(studentsOf(course)).toMatchObject([{ username: "501", realName: "<b>A" }]);
  });
});

describe("activation", () => {
  it("is the only way in, signs the student in, and works once", async () => {
    const code = await codeFor(601);
    for (const password of ["", code, "unactivated"])
      expect((await signIn("601", password)).status).toBe(422);
    const student = served.visitor();
    expect((await student.get("/sign-in")).text).toContain('href="/activate"');
    expect((await student.post("/activate", { code, password: "short" })).text).toContain(`value="${code}"`);
    await student.post("/activate", { code: code.toLowerCase().replaceAll("-", " "), password: PASSWORD });
    expect((await student.get("/courses")).text).toContain("sign in as 601");
    expect([(await activate(code)).status, (await signIn("601")).status]).toEqual([422, 201]);
  });

  it("lets one of two simultaneous uses through", async () => {
    const code = await codeFor(602);
    const replies = await Promise.all([activate(code), activate(code)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 422]);
  });

  it("ends with time, with a password set by staff, and with a promotion", async () => {
    const codes = [await codeFor(603), await codeFor(604), await codeFor(605)];
    await changeUser(site, OPERATOR, "604", { password: PASSWORD });
    await changeUser(site, OPERATOR, "605", { role: "admin" });
    expect([(await activate(codes[1])).status, (await activate(codes[2])).status]).toEqual([422, 422]);
    skipped = 30 * DAY;
    const { body } = await activate(codes[0]);
    skipped = 0;
    expect(body.error.message).toContain("expired");
  });

  it("is offered anew to those who wait, and to one who lost their password", async () => {
    const course = newCourse();
    await activate(await codeFor(606, course));
    const lost = await codeFor(607, course);
    expect((await teacher.get(`/courses/${course.slug}/slips`)).text).toContain("Issue one new slip");
    const { slips } = (await reissue(course, {})).body;
    expect(slips).toMatchObject([{ username: "607" }]);
    expect([(await activate(lost)).status, (await activate(slips[0].code)).status]).toEqual([422, 201]);

    const [{ code }] = (await reissue(course, { username: "606" })).body.slips;
    await activate(code, "another password");
    expect([(await signIn("606")).status, (await signIn("606", "another password")).status]).toEqual([
      422, 201,
    ]);
  });

  it("lets sixty students at one address mistype, activate and sign in, all at once", async () => {
    const rows = Array.from({ length: 60 }, (_, index) => `${7000 + index},A`);
    const { students } = (await send(newCourse(), `ID,Name\n${rows.join("\n")}`)).body;
    const statuses = await Promise.all(
      students.map(async ({ username, code }) =>
        [await activate(`${code}X`), await activate(code), await signIn(username)].map(
          ({ status }) => status,
        ),
      ),
    );
    expect(statuses).toEqual(Array(60).fill([422, 201, 201]));
  });

  it("makes an address that keeps guessing wait", async () => {
    const code = await codeFor(608);
    const attempt = (typed) =>
      activateAccount(site, { code: typed, password: PASSWORD }, "guesser").catch((error) => error.code);
    site.db.transaction(() => {
      for (let guess = 0; guess < MOST_WRONG_CODES; guess++) void attempt(String(guess));
    });
    expect(await attempt(code)).toBe("too_soon");
    skipped = DAY;
    const account = await attempt(code);
    skipped = 0;
    expect(account.username).toBe("608");
  });
});

describe("assay roster", () => {
  const roster = (args, stdin) => assay(["roster", ...args, "--data", served.dataFolder], { stdin });

  it("finds a course with a Chinese title again", async () => {
    const outcome = async () =>
      JSON.parse((await roster(["import", "程式設計 甲班", "-", "--json"], "學號,姓名\n77002,甲")).stdout)
        .students[0].outcome;
    expect([await outcome(), await outcome()]).toEqual(["create", "keep"]);
  });

  it("creates the course, writes slips, and lists every student again on a second import", async () => {
    const file = join(served.dataFolder, "slips.html");
    const args = ["import", "CS101", "-", "--json", "--slips", file, "--instructor", teacher.username];
    const run = async () => JSON.parse((await roster(args, "学号,姓名\n00801,王小明\n")).stdout).students;
    const [{ code }] = await run();
    expect(await run()).toMatchObject([{ username: "00801", name: "王小明", outcome: "keep" }]);
    expect(readFileSync(file, "utf8")).toContain(`<samp>${code}</samp>`);
    expect((await teacher.get("/courses/cs101/roster")).status).toBe(200);
    const { slips } = JSON.parse((await roster(["slips", "cs101", "--json"])).stdout);
    expect((await activate(slips[0].code)).body.username).toBe("00801");
  });

  it("exits with 1 for a refused file, and makes no course", async () => {
    const { status, stderr } = await roster(["import", "cs102", "-"], GBK);
    expect([status, stderr]).toEqual([1, expect.stringContaining("--encoding gbk")]);
    expect(courseBySlug(site.db, "cs102")).toBeUndefined();
  });
});
