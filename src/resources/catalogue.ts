import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { createInstance } from "i18next";
import { LRUCache } from "lru-cache";
import { parse } from "yaml";
import { inLocale, isMessage, type Locale, type Text } from "../rules/message.js";
import { shipped } from "./paths.js";

/** A page has hundreds of strings, and i18next is slow to look one up. */
const MOST_KEPT = 4000;

/** Turns a message or an author's text into plain, unescaped words of one language. */
export type Say = (text: Text) => string;

/** Each is a file, whose name is the first part of its keys. */
function areasOf(locale: Locale): string[] {
  return readdirSync(shipped("views", "locales", locale)).map((file) => basename(file, ".yaml"));
}

export function readArea(locale: Locale, area: string): unknown {
  return parse(readFileSync(shipped("views", "locales", locale, `${area}.yaml`), "utf8"));
}

/** Every string of a language. */
export function readCatalogue(locale: Locale): Record<string, unknown> {
  return Object.fromEntries(areasOf(locale).map((area) => [area, readArea(locale, area)]));
}

export function speakerOf(locale: Locale): Say {
  const i18n = createInstance();
  void i18n.init({ lng: locale, resources: {}, initAsync: false });
  // A command says a few sentences, and parsing every area would take longer than the rest of it.
  const unread = new Set(areasOf(locale));

  const templates = new LRUCache<string, string>({ max: MOST_KEPT });

  function templateOf(key: string, count?: number): string {
    const kept = templates.get(`${key} ${count}`);
    if (kept !== undefined) return kept;
    const [area = ""] = key.split(".", 1);
    if (unread.delete(area))
      i18n.addResourceBundle(locale, "translation", { [area]: readArea(locale, area) });
    const template = i18n.t(key, { count, skipInterpolation: true });
    templates.set(`${key} ${count}`, template);
    return template;
  }

  // i18next picks the string and its plural. Values are filled in here, in one pass, because
  // i18next would expand a placeholder that appears inside a user's text.
  return function say(text: Text): string {
    if (typeof text === "string") return text;
    if (!isMessage(text)) return inLocale(text, locale);
    const values = text.values ?? {};
    const count = typeof values.count === "number" ? values.count : undefined;
    return templateOf(text.key, count).replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === "number" ? String(value) : say(value);
    });
  };
}
