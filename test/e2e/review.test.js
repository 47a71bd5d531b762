import { expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf } from "../support/browser.js";
import { courseOn } from "../support/courses.js";
import { storedProgram } from "../support/review.js";
import { serve } from "../support/site.js";

const SOURCE = 'def f():\n\t"""One\n\n\ttwo"""\n\treturn 1\n';

describeInBrowser("commenting", () => {
  it("never loses what is being typed to a live update, and copies the code alone", async () => {
    const served = await serve();
    const [teacher, assistant, student] = await Promise.all(
      ["instructor", "student", "student"].map((role) => served.account(role)),
    );
    courseOn(served.site, { instructor: [teacher], assistant: [assistant], student: [student] });
    const path = `/submissions/${await storedProgram(served.site, student, SOURCE)}`;
    const comment = (text) => teacher.api("POST", `${path}/comments`, { line: 1, text });
    const page = await pageOf(assistant);
    await page.goto(path);
    await page.waitForSelector(".commentable");

    await page.click("#L5 [data-number]");
    await page.keyboard.type("Half a");
    await comment("First");
    await page.getByText("First").waitFor();
    await page.keyboard.type(" thought");
    await page.getByRole("button", { name: "Add comment" }).click();
    expect(await page.textContent("#L5 + .line-comment > p")).toBe("Half a thought");

    await page.click("#lines summary");
    await page.fill("#lines textarea", "Another thought");
    await Promise.all([
      page.waitForResponse(page.url().split("#")[0]).then((got) => got.finished()),
      comment("Second"),
    ]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Save" }).click();
    await page.getByText("Second").waitFor();
    expect(await page.textContent("#L5 + .line-comment > p")).toBe("Another thought");

    await page.evaluate(() =>
      addEventListener("copy", (event) => {
        globalThis.copied = event.clipboardData.getData("text/plain");
      }),
    );
    await page.click("#source [data-copy]");
    expect(await page.evaluate(() => globalThis.copied)).toBe(SOURCE);
    const selected = await page.evaluate(() => {
      getSelection().setBaseAndExtent(document.getElementById("L2"), 0, document.getElementById("L4"), 2);
      return getSelection().toString();
    });
    expect(selected.trimEnd()).toBe('\t"""One\n\n\ttwo"""');
    expect(page.problems).toEqual([]);
  });
});
