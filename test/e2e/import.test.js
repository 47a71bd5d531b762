import { expect, it } from "vitest";
import { packageFiles } from "../support/archives.js";
import { accessibilityFaults, describeInBrowser, dropArchive, pageOf } from "../support/browser.js";
import { rawZip } from "../support/raw-zip.js";
import { serve } from "../support/site.js";

describeInBrowser("the import page", () => {
  it("takes a dropped package, follows its import, and leads to the problem", async () => {
    const served = await serve();
    const page = await pageOf(await served.account("instructor"));
    await page.goto("/import", { waitUntil: "networkidle" });
    await dropArchive(page, "twice.zip", "Rar!\x1a\x07\x01\x00");
    expect(await page.getByRole("alert").innerText()).toContain("is not a zip");

    let release;
    void served.site.imports.inTurn(
      () =>
        new Promise((resolve) => {
          release = resolve;
        }),
    );
    await dropArchive(page, "twice.zip", rawZip(packageFiles()));
    await page.getByText("once any earlier import has finished").waitFor();
    release();
    await page.getByText("2 tests").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Publish 1 problem" }).click();
    await page.getByText("1 problem is published.").waitFor();
    await page.getByRole("link", { name: "Read the statement" }).click();
    await page.getByText("Double the number.").waitFor();
    expect(page.problems).toEqual([]);
  });
});
