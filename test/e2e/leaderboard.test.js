import { expect, test } from "vitest";
import { addSubmission, addUser } from "../submissions/scores.js";
import { accessibilityFaults, describeInBrowser, pageOf } from "../support/browser.js";
import { serve } from "../support/site.js";

describeInBrowser("the leaderboard in a browser", () => {
  test("fills in live, redraws its plot, and jumps to the reader's row", async () => {
    const { site, account } = await serve();
    const student = await account();
    const page = await pageOf(student);
    await page.goto("/leaderboard");
    await page.getByText("Nobody is ranked yet").waitFor();

    addSubmission(site, student.account, "sum", 40);
    const firstPlot = await page.waitForSelector(".uplot");
    site.db.transaction(() => {
      for (let n = 1; n <= 90; n++) addSubmission(site, addUser(site, `ahead${n}`), "sum", 100);
    });
    // Only destroying a plot takes it out of its own parent.
    await page.waitForFunction((plot) => plot.parentNode === null, firstPlot);
    await page.waitForSelector(".uplot");

    await page.setViewportSize({ width: 390, height: 700 });
    await page.waitForFunction(() => document.querySelector(".uplot").clientWidth < 390);
    await page.getByRole("link", { name: "Jump to me (rank 91)" }).click();
    await page.waitForFunction(() => {
      const row = document.querySelector("#me")?.getBoundingClientRect();
      return row?.top > 0 && row.bottom < innerHeight;
    });

    for (const path of ["/leaderboard?page=2", `/users/${student.username}`, "/submissions"]) {
      await page.goto(path);
      expect(await accessibilityFaults(page)).toEqual([]);
    }
    const id = addSubmission(site, student.account, "plain", 100);
    await page.getByRole("link", { name: `#${id}` }).waitFor();
    expect(page.problems).toEqual([]);
  });
});
