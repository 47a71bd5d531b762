import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { describe } from "vitest";
import { afterFile } from "./after-file.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const executablePath =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

/** Skipped on a machine without Chromium, except under CI, where it then fails. */
export const describeInBrowser = describe.skipIf(!executablePath && process.env.CI !== "true");

let launching;

async function closeBrowser() {
  const browser = await launching;
  launching = undefined;
  await browser.close();
}

/** A page with its own cookies. `page.problems` collects script errors and requests to other hosts. */
export async function newPage(url, options = {}) {
  if (!executablePath) throw new Error("Install Chromium, or name it in the CHROMIUM variable");
  if (!launching) afterFile(closeBrowser);
  launching ??= chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
  const context = await (await launching).newContext({ baseURL: url, locale: "en-US", ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (line) => /Content.Security/i.test(line.text()) && page.problems.push(line.text()));
  page.on("request", (request) => !request.url().startsWith(url) && page.problems.push(request.url()));
  return page;
}

/** A page signed in as a client of `serve().account()`. */
export async function pageOf(client, options) {
  const page = await newPage(client.url, options);
  await page.goto("/sign-in");
  await page.fill("[name=username]", client.username);
  await page.fill("[name=password]", client.password);
  await Promise.all([page.waitForURL("/"), page.press("[name=password]", "Enter")]);
  return page;
}

export async function accessibilityFaults(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.map(({ id, nodes }) => `${page.url()}: ${id} at ${nodes[0].target}`);
}

/** Replaces the editor's text. `fill` selects behind the editor's back, and may leave the old text in. */
export async function typeProgram(page, text) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Drops a file on the import page, and imports it. */
export async function dropArchive(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], fileName));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.dispatchEvent("#archive .drop", "drop", { dataTransfer });
  await page.getByRole("button", { name: "Import", exact: true }).click();
}
