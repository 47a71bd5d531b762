import { beforeAll, expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, newPage } from "../support/browser.js";
import { folderWith } from "../support/folders.js";
import { serve } from "../support/site.js";

const SAMPLE = "1  2\n\n3\n";
const problem = (slug, files) =>
  Object.entries({
    "problem.yaml": `problem_format_version: 2025-09\nname: ${slug}\nlimits: { time_limit: 1 }\n`,
    "data/sample/1.in": SAMPLE,
    "data/sample/1.ans": "6\n",
    "data/secret/1.in": "0\n",
    "data/secret/1.ans": "0\n",
    ...files,
  }).map(([path, content]) => [`${slug}/${path}`, content]);

let served;
let visitor;

beforeAll(async () => {
  const files = [
    ...problem("worded", {
      "statement/problem.en.tex": String.raw`Add $n$\footnote{At most 9.}. \includegraphics{plus} \nextsample After.`,
      "statement/problem.sv.md": "Addera. [Sida](page.html) ![Fjärran](https://example.org/a.png)",
      "statement/plus.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      "statement/page.html": "<script>1</script>",
      "statement/unused.png": "",
      "attachments/工具 1.py": "print(1)\n",
    }),
    ...problem("printed", { "statement/problem.en.pdf": "%PDF-1.4\n" }),
    ...problem("endless", { "statement/problem.en.tex": String.raw`\def\a{\a\a}Words \a` }),
  ];
  served = await serve({ packageFolders: [folderWith(Object.fromEntries(files))] });
  visitor = served.visitor();
});

const headersOf = async (path) => Object.fromEntries((await fetch(served.url + path)).headers);

it("keeps a footnote whole across a sample", async () => {
  expect((await visitor.get("/problems/worded")).text).toMatch(
    /href="#footnote1".*<code>1 {2}2.*After\..*At most 9/s,
  );
});

it("reaches a language that the site does not speak", async () => {
  expect((await visitor.get("/problems/worded")).text).toMatch(/href="\?text(=|&#x3D;)sv">svenska/);
  expect((await visitor.get("/problems/worded?text=sv")).text).toMatch(/lang="sv"><p>Addera/);
  expect((await visitor.api("GET", "/problems/worded?text=sv")).body).toMatchObject({
    statement: expect.stringContaining("Addera"),
    statementLanguage: "sv",
    statementLanguages: ["en", "sv"],
  });
});

it("serves only the files that a page uses, and shows only images and PDFs", async () => {
  const files = "/problems/worded/files/statement";
  expect((await visitor.get(`${files}/unused.png`)).status).toBe(404);
  expect(await headersOf(`${files}/plus.svg`)).toMatchObject({
    "content-type": "image/svg+xml",
    "content-security-policy": expect.stringContaining("sandbox"),
  });
  expect(await headersOf(`${files}/page.html`)).toMatchObject({
    "content-type": expect.stringContaining("text/plain"),
    "content-disposition": expect.stringContaining("attachment"),
  });
});

it("frames a PDF and links to it", async () => {
  const { statementPdf } = (await visitor.api("GET", "/problems/printed")).body;
  const { text } = await visitor.get("/problems/printed");
  expect(text).toContain(`href="${statementPdf}"`);
  expect(text).toContain(`<iframe class="document-pdf" src="${statementPdf}#`);
  expect(await headersOf(statementPdf)).toMatchObject({
    "content-type": "application/pdf",
    "content-security-policy": expect.stringContaining("frame-ancestors 'self'"),
  });
});

it("lists attachments and hands them out", async () => {
  const path = `/problems/worded/attachments/${encodeURIComponent("工具 1.py")}`;
  expect((await visitor.get("/problems/worded")).text).toContain(`href="${path}"`);
  expect((await visitor.api("GET", "/problems/worded")).body.attachments).toEqual([
    { name: "工具 1.py", bytes: 9 },
  ]);
  expect([(await visitor.get(path)).text, (await visitor.api("GET", path)).body]).toEqual([
    "print(1)\n",
    "print(1)\n",
  ]);
  expect((await visitor.get("/problems/worded/attachments/constructor")).status).toBe(404);
});

it("shows the source of a statement that cannot be converted", async () => {
  expect((await visitor.get("/problems/endless")).text).toContain(String.raw`\def\a{\a\a}Words`);
});

describeInBrowser("in a browser", () => {
  it("loads nothing from elsewhere, and copies a sample with a blank line without HTTPS", async () => {
    const page = await newPage(served.url, { permissions: ["clipboard-read"] });
    await page.addInitScript(() => {
      window.pasted = navigator.clipboard.readText.bind(navigator.clipboard);
      delete Navigator.prototype.clipboard;
    });
    await page.goto("/problems/worded");
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("link", { name: "svenska" }).click();
    await page.getByRole("link", { name: "Fjärran" }).waitFor();
    await page.getByRole("button", { name: "Copy" }).first().click();
    expect(await page.evaluate(() => window.pasted())).toBe(SAMPLE);
    expect(page.problems).toEqual([]);
  });
});
