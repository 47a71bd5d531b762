import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { createInstance } from "i18next";
import { parse } from "yaml";
import { inLocale, isMessage, type Locale, type Text } from "../rules/message.js";
import { shipped } from "./paths.js";

/** Turns a message or an author's text into plain, unescaped words of one language. */
export type Say = (text: Text) => string;

/** Every string of a language. A file's name is the first part of its keys. */
export function readCatalogue(locale: Locale): Record<string, unknown> {
  const folder = shipped("views", "locales", locale);
  return Object.fromEntries(
    readdirSync(folder).map((file) => [
      basename(file, ".yaml"),
      parse(readFileSync(shipped("views", "locales", locale, file), "utf8")),
    ]),
  );
}

export function speakerOf(locale: Locale): Say {
  const i18n = createInstance();
  void i18n.init({
    lng: locale,
    resources: { [locale]: { translation: readCatalogue(locale) } },
    initAsync: false,
  });

  // i18next picks the string and its plural. Values are filled in here, in one pass, because
  // i18next would expand a placeholder that appears inside a user's text.
  return function say(text: Text): string {
    if (typeof text === "string") return text;
    if (!isMessage(text)) return inLocale(text, locale);
    const values = text.values ?? {};
    const count = typeof values.count === "number" ? values.count : undefined;
    const template = i18n.t(text.key, { count, skipInterpolation: true });
    return template.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === "number" ? String(value) : say(value);
    });
  };
}
