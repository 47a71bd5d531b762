import { expect, test } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf } from "../support/browser.js";
import { contestOn, MINUTE } from "../support/contests.js";
import { serve } from "../support/site.js";

describeInBrowser("a contest's countdown", () => {
  test("keeps the server's time on a clock that is an hour fast, and shows the problems at the start", async () => {
    let ahead = 0;
    const { site, account } = await serve({ now: () => Date.now() + ahead });
    const [student, teacher] = await Promise.all([account(), account("instructor")]);
    const page = await pageOf(student, { timezoneId: "Europe/London" });
    await page.clock.setSystemTime(Date.now() + 60 * MINUTE);
    const startsAt = site.now() + 30 * MINUTE;
    const { slug } = contestOn(site, { startsAt, endsAt: startsAt + 60 * MINUTE, timeZone: "Asia/Taipei" });
    const shows = (text) => page.locator("#countdown").filter({ hasText: text }).waitFor();
    const problems = page.locator('a[href^="/problems/sum"]');

    await page.goto(`/contests/${slug}`);
    await page.getByRole("button", { name: "Join" }).click();
    await page.getByText("Taking part as student").waitFor();
    await shows(/Starts in 00:2\d:\d\d/);
    expect(await page.textContent("main")).toContain("Asia/Taipei");
    expect(await problems.count()).toBe(0);

    // The laptop sleeps until just before the start: both clocks move on, and the page's timers do not.
    ahead = startsAt - Date.now() - 1000;
    await page.clock.setSystemTime(site.now() + 60 * MINUTE);
    await problems.waitFor();
    await shows(/Time left 00:5\d:\d\d/);

    const { id } = (await student.api("GET", `/contests/${slug}/participation`)).body.participant;
    await teacher.api("PATCH", `/contests/${slug}/participants/${id}`, { extraMinutes: 30 });
    await shows(/Time left 01:2\d:\d\d/);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(page.problems).toEqual([]);
  });
});
