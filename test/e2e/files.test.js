import { expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf } from "../support/browser.js";
import { serve } from "../support/site.js";
import { zipBuffer } from "../support/zip.js";

const MAIN = "from adding import add\nprint(add(*map(int, input().split())))";
const ADD = "def add(a, b):\n    return a + b";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const tabsOf = (page) => page.locator(".file-tabs button").allTextContents();
const codeIn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

async function write(page, code) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

async function name(page, text) {
  await page.getByLabel("File name").fill(text);
  await page.keyboard.press("Enter");
}

describeInBrowser("a program of several files", () => {
  it("is set up by an instructor, written in tabs, uploaded as a zip, and commented on", async () => {
    const served = await serve({ languages: ["c", "python3"] });
    const teacher = await served.account("admin");
    await teacher.api("POST", "/problems/sum/copy", { slug: "modules" });
    const desk = await pageOf(teacher);
    await desk.goto("/problems/modules/edit/starter");
    await desk.getByLabel("Python 3").check();
    await desk.getByLabel("Required files").fill("main.py, adding.py");
    await press(desk, "Save");
    await desk.getByRole("button", { name: "adding.py" }).waitFor();
    await write(desk, MAIN);
    await press(desk, "Save starter code");
    await desk.getByText("start with this code").waitFor();
    await desk.locator(".cm-content").waitFor();
    expect(await accessibilityFaults(desk)).toEqual([]);
    await teacher.api("PATCH", "/problems/modules", { hidden: false });

    const page = await pageOf(await served.account());
    await page.goto("/problems/modules");
    await page.locator(".cm-content").waitFor();
    expect([await tabsOf(page), await codeIn(page)]).toEqual([["main.py", "adding.py"], MAIN]);
    await press(page, "adding.py");
    await write(page, ADD);
    await press(page, "Remove");
    expect(await tabsOf(page)).toEqual(["main.py"]);
    await press(page, "Put it in the editor");
    await press(page, "adding.py");
    await press(page, "Rename");
    await name(page, "Adding.py");
    await press(page, "Add a file");
    await name(page, "notes.py");
    await page.reload();
    await page.locator(".cm-content").waitFor();
    expect(await tabsOf(page)).toEqual(["main.py", "Adding.py", "notes.py"]);

    await press(page, "Submit program");
    await page.getByText("needs a file named exactly adding.py").waitFor();
    await press(page, "Adding.py");
    expect(await codeIn(page)).toBe(ADD);
    await press(page, "Rename");
    await name(page, "adding.py");
    await press(page, "Run samples");
    await page.locator("#trial").getByText("Accepted").first().waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "Submit program");
    await page.getByRole("heading", { name: /Accepted/ }).waitFor();

    await page.goto("/problems/modules");
    await page.locator(".cm-content").waitFor();
    const buffer = await zipBuffer({
      "hw/main.py": `${MAIN}\n# done`,
      "hw/adding.py": `${ADD} + 0`,
      "hw/report.docx": "\0",
    });
    await page.setInputFiles("[name=files]", { name: "hw.zip", mimeType: "application/zip", buffer });
    await page.getByText("report.docx").waitFor();
    expect(await tabsOf(page)).toEqual(["main.py", "adding.py"]);
    await press(page, "Submit program");
    await page.getByRole("heading", { name: /Accepted/ }).waitFor();

    await desk.goto(page.url());
    await desk.locator(".commentable #L5 [data-number]").click();
    await desk.locator("#new-comment textarea").fill("Why + 0?");
    await desk.locator("#new-comment .primary").click();
    await desk.locator("#L5 + .line-comment").waitFor();
    expect([...page.problems, ...desk.problems]).toEqual([]);
  }, 180_000);
});
