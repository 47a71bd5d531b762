import { expect, test } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf } from "../support/browser.js";
import { ADDERS, holdCompiler, serveWatched } from "../support/judging.js";
import { judged, submitProgram } from "../support/site.js";

describeInBrowser("a rejudge in a browser", () => {
  test.each([true, false])("is previewed and then applied (scripts: %s)", async (scripts) => {
    const { account, watch } = await serveWatched();
    const student = await account();
    const { id } = await submitProgram(student, "c", ADDERS.flawed);
    const page = await pageOf(await account("instructor"), { javaScriptEnabled: scripts });
    const release = holdCompiler(watch);

    await page.goto("/problems/sum/tests");
    await page.getByText("Paste an input").click();
    await page.fill("[name=input]", "77 5");
    await page.getByRole("button", { name: "Add the test" }).click();
    await page.getByText("Tried 0 of 1").waitFor();
    release();
    const row = await page.getByRole("row", { name: student.username }).innerText();
    expect(row).toMatch(/Accepted\s+100 pts\s+Wrong answer\s+40 pts/i);
    expect((await judged(student, id)).verdict).toBe("AC");
    // axe is itself a script.
    if (scripts) expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByRole("button", { name: "Apply and rejudge" }).click();
    await page.getByText("now at version 2").waitFor();
    expect((await judged(student, id)).verdict).toBe("WA");
    expect(page.problems).toEqual([]);
  });
});
