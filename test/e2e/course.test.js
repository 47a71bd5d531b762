import { readFile } from "node:fs/promises";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { accessibilityFaults, describeInBrowser, newPage, pageOf } from "../support/browser.js";
import { PASSWORD, serve } from "../support/site.js";

const ROSTER = "學號\t姓名\n00123\t學生甲\n00124\t學生乙\n00125\t學生丙\n";
const SUM = "print(sum(map(int, input().split())))";
const IN_TAIPEI = { timezoneId: "Asia/Taipei" };

const taipei = (clock) => Date.parse(`${clock}+08:00`);
const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function expectSound(page) {
  await page.waitForLoadState();
  expect([...(await accessibilityFaults(page)), ...page.problems]).toEqual([]);
}

async function fill(page, fields) {
  for (const [name, value] of Object.entries(fields))
    await page.locator(`[name=${name}]`).first().fill(value);
}

/** Activates the account, then signs in afresh with its password. */
async function studentWith(url, [username, code]) {
  const page = await newPage(url, IN_TAIPEI);
  await page.goto("/activate");
  await fill(page, { code, password: PASSWORD, passwordAgain: PASSWORD });
  await press(page, "Activate and sign in");
  await press(page, "Sign out");
  await follow(page, "Sign in");
  await fill(page, { username, password: PASSWORD });
  await press(page, "Sign in");
  await follow(page, "Courses");
  await follow(page, "Programming I");
  return page;
}

async function handIn(page) {
  await page.goto("/courses/programming-i");
  await follow(page, "Week 1");
  await page.locator("#assignment a[href='/problems/sum']").click();
  await page
    .locator("form.program [name=files]")
    .setInputFiles({ name: "sum.py", mimeType: "text/plain", buffer: Buffer.from(SUM) });
  await page.locator(".cm-content", { hasText: SUM }).waitFor();
  await page.locator("form.program .primary").click();
  await page.locator(".verdict[data-is=AC]").first().waitFor();
}

/** Each student's name, total and marks. */
function gradebookRows(page) {
  return page.$$eval(".gradebook tbody tr:not(.average)", (rows) =>
    rows.map((row) => [
      ...[".username", "strong"].map((part) => row.querySelector(part).textContent),
      ...new Set([...row.querySelectorAll("[data-mark]")].map(({ dataset }) => dataset.mark)),
    ]),
  );
}

describeInBrowser("a course in a browser", () => {
  test("goes from a roster to exported grades, with one late and one extended student", async () => {
    let now = taipei("2031-03-03T10:00");
    const { url, account } = await serve({ now: () => now, languages: ["python3"] });
    const teacher = await pageOf(await account("instructor", "teacher"), IN_TAIPEI);
    await follow(teacher, "Courses");
    await follow(teacher, "New course");
    await teacher.waitForURL("/new-course");
    await fill(teacher, { title: "Programming I" });
    await press(teacher, "Create the course");

    await follow(teacher, "Import a roster");
    await fill(teacher, { text: ROSTER });
    await press(teacher, "Preview");
    await teacher.getByText("New account · 3").waitFor();
    await expectSound(teacher);
    await press(teacher, "Import");
    await teacher.waitForSelector(".slips");
    await expectSound(teacher);
    const slips = await teacher.$$eval(".slips li", (found) =>
      found.map((slip) => [...slip.querySelectorAll("samp")].map(({ textContent }) => textContent)),
    );
    expect(slips.map(([username]) => username)).toEqual(["00123", "00124", "00125"]);

    const late = await studentWith(url, slips[0]);
    const extended = await studentWith(url, slips[1]);
    await follow(teacher, "People");
    await teacher.getByText("1 has not activated their account").waitFor();
    await expectSound(teacher);

    await follow(teacher, "Assignments");
    await follow(teacher, "New assignment");
    await fill(teacher, {
      title: "Week 1",
      opensAt: "2031-03-03T09:00",
      dueAt: "2031-03-05T23:59",
      problem: "sum",
      label: "20",
      graceMinutes: "15",
      cutOffAt: "2031-03-10T23:59",
      penaltyPerDay: "10",
    });
    await expectSound(teacher);
    await press(teacher, "Create the assignment");
    await follow(teacher, "Extensions");
    await fill(teacher, { student: "00124", dueAt: "2031-03-07T23:59" });
    await press(teacher, "Grant the extension");
    await teacher.getByText("00124 has the extension.").waitFor();
    await follow(teacher, "Grades");
    await teacher.waitForSelector(".gradebook");

    // The second day of lateness in Taipei, but still the first if the due time were read as UTC.
    now = taipei("2031-03-07T03:00");
    await handIn(late);
    await handIn(extended);
    await expect
      .poll(() => gradebookRows(teacher), { timeout: 60_000 })
      .toEqual([
        ["學生甲", "16", "late"],
        ["學生乙", "20", "extended"],
        ["學生丙", "0"],
      ]);
    await expectSound(teacher);
    await follow(late, "Week 1");
    await late.getByText("16 / 20").first().waitFor();
    await expectSound(late);

    const [download] = await Promise.all([teacher.waitForEvent("download"), follow(teacher, "For Excel")]);
    const rows = parse(await readFile(await download.path()), { bom: true, columns: true });
    const columns = ["Student number", "Name", "Sum of two (20)", "Total (20)", "Notes"];
    expect(rows.map((row) => columns.map((name) => row[name]))).toEqual([
      ['="00123"', "學生甲", "16", "16", "Sum of two: Late"],
      ['="00124"', "學生乙", "20", "20", "Sum of two: Extended"],
      ['="00125"', "學生丙", "0", "0", ""],
    ]);
  }, 300_000);
});
