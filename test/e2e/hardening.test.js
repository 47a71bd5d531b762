import { expect, test, vi } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf } from "../support/browser.js";
import { ADDERS, holdCompiler, serveWatched } from "../support/judging.js";
import { judged, submitProgram } from "../support/site.js";

describeInBrowser("hardening in a browser", () => {
  test("goes from the button through the preview to the report", async () => {
    const { account, watch } = await serveWatched();
    const student = await account();
    const { id, verdict } = await submitProgram(student, "c", ADDERS.flawed.replace("a==77", "a==7"));
    expect(verdict).toBe("AC");
    const page = await pageOf(await account("instructor"));
    const release = holdCompiler(watch);

    await page.goto("/problems/sum/tests");
    await page.getByRole("button", { name: "Find missing tests" }).click();
    await page.getByRole("button", { name: "Stop" }).waitFor();
    release();
    const row = await page.getByRole("row", { name: student.username }).innerText();
    expect(row).toMatch(/Accepted\s+100 pts\s+Wrong answer\s+40 pts/i);
    expect(await page.locator("#tests").innerText()).toContain(
      "Found 1 test that breaks 1 accepted program.",
    );
    expect(await page.locator("#tests pre").first().innerText()).toMatch(/^7 /);
    expect((await judged(student, id)).verdict).toBe("AC");
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByRole("button", { name: "Apply and rejudge" }).click();
    await page.getByText("now at version 2").waitFor();
    await vi.waitUntil(async () => (await judged(student, id)).verdict === "WA", 60_000);

    await page.getByRole("link", { name: "Report", exact: true }).click();
    expect(await page.getByRole("row", { name: "hardened" }).innerText()).toContain(
      `${student.username} #${id}`,
    );
    expect(await page.getByRole("article").innerText()).toContain("1 student");
    await page.getByText("a may be as small as -1000000000").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(page.problems).toEqual([]);
  });
});
