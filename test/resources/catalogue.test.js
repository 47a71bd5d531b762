import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readCatalogue, speakerOf } from "../../src/resources/catalogue.js";
import { shipped } from "../../src/resources/paths.js";
import { LOCALES, message } from "../../src/rules/message.js";

function entriesOf(tree, prefix = "") {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : entriesOf(value, `${prefix}${name}.`),
  );
}

/** Each key with its placeholders. Only English has singular forms. */
function shapeOf(locale) {
  const entries = entriesOf(readCatalogue(locale)).filter(([key]) => !key.endsWith("_one"));
  return Object.fromEntries(
    entries.map(([key, text]) => [
      key.replace(/_other$/, ""),
      [...new Set(text.match(/\{\{\w+\}\}/g))].sort(),
    ]),
  );
}

function textUnder(folder) {
  return readdirSync(shipped(folder), { recursive: true })
    .filter((file) => /\.(ts|hbs)$/.test(file))
    .map((file) => readFileSync(shipped(folder, file), "utf8"))
    .join("\n");
}

describe("the catalogues", () => {
  it.each(LOCALES.slice(1))("%s has the same keys and placeholders as English", (locale) => {
    expect(shapeOf(locale)).toEqual(shapeOf("en"));
  });

  it("hold every key that the code and the views name", () => {
    const keys = Object.keys(shapeOf("en"));
    const areas = Object.keys(readCatalogue("en")).join("|");
    const named = ["src", "workers", "views"].flatMap((folder) => [
      ...textUnder(folder).matchAll(new RegExp(`"((?:${areas})\\.[\\w.]+)"`, "g")),
    ]);
    const missing = named
      .map(([, key]) => key)
      // File names and SQL columns can look like keys.
      .filter((key) => !/_id$|\.(ts|m?js|yaml|xml|conf|md|csv|zip|in|out|txt|c|cpp|json|pdf|html)$/.test(key))
      .filter((key) => !keys.some((known) => known === key || known.startsWith(`${key}.`)));
    expect(named.length).toBeGreaterThan(100);
    expect(missing).toEqual([]);
  });

  it.each([
    ["zh-Hans", "子任务", /(?<!方式)分组/],
    ["zh-Hans", "代号", /短名称/],
    ["zh-Hans", "标准程序", /标程|参考解|参考程序/],
    ["zh-Hans", "检查器", /检查程序/],
    ["zh-Hant", "子任務", /群組|(?<!方式)分組/],
    ["zh-Hant", "代號", /代稱/],
    ["zh-Hant", "參考解", /標準解|參考解答/],
    ["zh-Hant", "檢查程式", /檢查器/],
  ])("%s has no other word for %s", (locale, _word, others) => {
    expect(entriesOf(readCatalogue(locale)).filter(([, text]) => others.test(text))).toEqual([]);
  });

  it("leave placeholders in a user's text alone", () => {
    const text = speakerOf("en")(
      message("site.error.field", { field: "{{detail}} $t(site.copy) $&", detail: "x" }),
    );
    expect(text).toBe("“{{detail}} $t(site.copy) $&” is not right: x");
  });
});
