import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { shipped } from "../../src/resources/paths.js";

const PAGES = ["", "docs"].flatMap((folder) =>
  readdirSync(shipped(folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name)),
);

const tokensOf = (page) => new MarkdownIt().parse(readFileSync(shipped(page), "utf8"), {});

function anchorsOf(page) {
  return tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
}

function linksOf(page) {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .filter((link) => !/^\w+:/.test(link))
    .map(decodeURI);
}

test("every link in the docs leads to a file, and to a heading in it", () => {
  const links = PAGES.flatMap((page) => linksOf(page).map((link) => ({ page, link })));
  const broken = links.filter(({ page, link }) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(shipped(target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(links).not.toEqual([]);
  expect(broken).toEqual([]);
});

test("the README lists every page of the docs", () => {
  expect(linksOf("README.md")).toEqual(
    expect.arrayContaining(PAGES.filter((page) => page.startsWith("docs"))),
  );
});
