import { expect, it } from "vitest";
import { accessibilityFaults, pageOf } from "../support/browser.js";
import { contestOn } from "../support/contests.js";
import { courseOn } from "../support/courses.js";
import { serve } from "../support/site.js";

it("looks", async () => {
  const served = await serve();
  const teacher = await served.account("instructor");
  const course = `/courses/${courseOn(served.site, { instructor: [teacher] }).slug}`;
  const contest = `/contests/${contestOn(served.site, { problems: ["plain"] }).slug}`;
  await teacher.api("POST", `${course}/roster`, { text: "ID,Name\n1001,One\n1002,Two" });
  const page = await pageOf(teacher, { javaScriptEnabled: true });
  const shot = async (n) => {
    for (const width of [1100, 380]) {
      await page.setViewportSize({ width, height: 600 });
      await page.screenshot({ path: `/tmp/accounts/${n}-${width}.png` });
    }
    expect(await accessibilityFaults(page)).toEqual([]);
  };
  const codes = () => page.locator("samp").allTextContents();
  await page.goto(`${contest}/accounts`);
  await page.fill("[name=count]", "2");
  await page.dblclick("form.card button.primary");
  await page.waitForSelector(".slips");
  const first = await codes();
  await page.reload();
  expect(await codes()).toEqual(first);
  await page.goBack();
  await shot("back");
  await page.goForward();
  expect(await codes()).toEqual(first);
  expect(served.site.db.column("SELECT username FROM users WHERE username LIKE 'team%'").length).toBe(2);
  await page.goto(`${course}/slips`);
  await page.click("[name=all]");
  await page.waitForSelector(".slips");
  await teacher.api("POST", `${course}/slips`, { username: "1001" });
  await page.reload();
  await shot("spent");
  await page.goto(`${course}/slips`);
  await shot("waiting");
  await page.goto("/account");
  await page.click("text=Make a token");
  await page.waitForURL(/shown/);
  await shot("token");
}, 120000);
