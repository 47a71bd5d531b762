import { expect, test, vi } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf } from "../support/browser.js";
import { serve } from "../support/site.js";

describeInBrowser("test data in a browser", () => {
  test.each([true, false])("follows a slow batch and changes a selection (scripts: %s)", async (scripts) => {
    const served = await serve();
    const page = await pageOf(await served.account("instructor"), { javaScriptEnabled: scripts });
    const { pool } = served.site;
    const generate = pool.generate.bind(pool);
    let release;
    const gate = new Promise((resolve) => {
      release = resolve;
    });
    vi.spyOn(pool, "generate").mockImplementation((...args) => gate.then(() => generate(...args)));

    await page.goto("/problems/sum/tests");
    await page.getByText("Use a generator").click();
    await page.fill("[name=size]", "500");
    await page.getByRole("button", { name: "Generate and add" }).click();
    await page.getByText("Checked 0 of 3").waitFor();
    release();
    await page.getByRole("status").filter({ hasText: "Added 3 tests" }).waitFor();

    await page.getByLabel("Select random-500-1").check();
    await page.getByLabel("Select random-500-3").check();
    await page.locator("[name=visibility]").last().selectOption("handout");
    await page.getByRole("button", { name: "Change them" }).click();
    expect(await page.locator(".notice.good").textContent()).toContain(
      "Set 2 tests to 3-full (Handed out): random-500-1, random-500-3",
    );
    // axe is itself a script.
    if (scripts) expect(await accessibilityFaults(page)).toEqual([]);
    expect(page.problems).toEqual([]);
  });
});
