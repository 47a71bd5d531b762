import { expect, test } from "vitest";
import { accessibilityFaults, describeInBrowser, newPage, pageOf } from "../support/browser.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { serve, submitProgram } from "../support/site.js";

const START = Date.UTC(2031, 4, 1, 9);
const RIGHT = "print(input())";
const WRONG = "print(0)";

/** Waits until a table's rows are these, each as its rank, its name and the looks of its cells. */
function expectRows(page, table, rows) {
  const read = () =>
    page.$$eval(`${table} tbody tr`, (found) =>
      found.map((row) =>
        [...row.querySelectorAll(".place, .who > span, [data-look]")]
          .map((part) => part.dataset.look ?? part.textContent)
          .join(" "),
      ),
    );
  return expect.poll(read, { timeout: 60_000 }).toEqual(rows);
}

describeInBrowser("a contest in a browser", () => {
  test("is made, run, frozen, revealed and unfrozen, while a visitor's page follows", async () => {
    let minute = -10;
    const { url, account } = await serve({ now: () => START + minute * MINUTE, languages: ["python3"] });
    const teacher = await pageOf(await account("instructor", "teacher"));
    await teacher.goto("/new-contest");
    await teacher.fill("[name=title]", "Spring Cup");
    await teacher.selectOption("[name=timeZone]", "UTC");
    await teacher.fill("[name=startsAt]", "2031-05-01T09:00");
    await teacher.fill("[name=endsAt]", "2031-05-01T11:00");
    await teacher.locator("[name=problem]").first().fill("plain");
    await teacher.getByText("Freeze and penalty").click();
    await teacher.fill("[name=freezesAt]", "2031-05-01T10:00");
    await teacher.getByRole("button", { name: "Create the contest" }).click();
    await teacher.waitForURL(/contests\/spring-cup/);
    const path = "/contests/spring-cup";

    const visitor = await newPage(url);
    await visitor.goto(`${path}/standings`);
    await visitor.getByText("Nobody has joined yet").waitFor();

    const [first, second, third] = await Promise.all([1, 2, 3].map((n) => account("student", `student${n}`)));
    const student = await pageOf(third);
    await student.goto(path);
    await student.getByRole("button", { name: /^Join/ }).click();
    for (const client of [first, second]) await client.api("POST", `${path}/participants`, {});
    await expectRows(visitor, "#board", ["1 student1", "1 student2", "1 student3"]);
    await student.goto(`${path}/standings`);

    minute = 10;
    await submitProgram(first, "python3", WRONG, "plain");
    minute = 55;
    await submitProgram(first, "python3", RIGHT, "plain");
    await expectRows(visitor, "#board", ["1 student1 first", "2 student2", "2 student3"]);
    await visitor.waitForSelector(".uplot");

    minute = 70;
    await visitor.getByText("Frozen at minute 60.").waitFor();
    await submitProgram(second, "python3", WRONG, "plain");
    await submitProgram(third, "python3", RIGHT, "plain");
    const frozen = ["1 student1 first", "2 student2 pending", "2 student3 pending"];
    await expectRows(visitor, "#board", frozen);
    await expectRows(student, "#own-row", ["2 student3 solved"]);
    await expectRows(student, "#board", frozen);
    expect(await student.textContent("#board tr[aria-current] .who")).toContain("student3");
    expect(await accessibilityFaults(student)).toEqual([]);

    minute = 121;
    await teacher.goto(`${path}/standings`);
    await teacher.getByRole("link", { name: "Reveal the results" }).click();
    await teacher.getByRole("button", { name: "Full screen" }).waitFor();
    await expectRows(teacher, "#stage", frozen);
    await teacher.keyboard.press("ArrowRight");
    await expectRows(teacher, "#stage", ["1 student3 solved", "2 student1 first", "3 student2 pending"]);
    expect(await teacher.textContent("#reveal-news")).toBe("student3 solved A. Rank 1.");
    await teacher.keyboard.press("ArrowLeft");
    await expectRows(teacher, "#stage", frozen);
    await teacher.keyboard.press("Space");
    await teacher.keyboard.press("Space");
    const final = ["1 student3 solved", "2 student1 first", "3 student2 failed"];
    await expectRows(teacher, "#stage", final);
    await teacher.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
    expect(await accessibilityFaults(teacher)).toEqual([]);
    await expectRows(visitor, "#board", frozen);

    await teacher.getByRole("button", { name: "Unfreeze for everyone" }).press("Enter");
    await teacher.getByRole("button", { name: "Yes, unfreeze" }).click();
    await expectRows(visitor, "#board", final);
    expect(await visitor.getByText("Frozen at").count()).toBe(0);
    expect(await accessibilityFaults(visitor)).toEqual([]);
    expect([teacher, student, visitor].flatMap((page) => page.problems)).toEqual([]);
  });

  test("the projector moves through every page of rows and starts again", async () => {
    const { site, url } = await serve();
    const contest = contestOn(site);
    site.db.transaction(() => {
      for (let n = 1; n <= 101; n++) enter(site, contest, [], { teamName: `Team ${n}` });
    });
    const page = await newPage(url, { reducedMotion: "reduce" });
    await page.clock.install();
    await page.goto(`/contests/${contest.slug}/projector?page=2`);
    await page.getByLabel("Hold still").check();
    await page.clock.fastForward(8000);
    expect(await accessibilityFaults(page)).toEqual([]);
    await expectRows(page, "#board", ["1 Team 101"]);

    await page.getByLabel("Hold still").uncheck();
    await page.clock.fastForward(8000);
    await page.waitForSelector('[title="Team 1"]');
    await page.clock.fastForward(8000);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.clock.fastForward(8000);
    await page.waitForSelector('[title="Team 101"]');
    expect(page.problems).toEqual([]);
  });
});
