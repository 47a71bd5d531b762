export const LOCALES = ["en", "zh-Hant", "zh-Hans"] as const;
export type Locale = (typeof LOCALES)[number];

/** An author's text in several languages, by language tag. */
export type Localized = Readonly<Record<string, string>>;

/** The product's own words: a catalogue key with values, so each reader gets their language. */
export interface Message {
  readonly key: string;
  readonly values?: MessageValues;
}

export type Text = string | Localized | Message;
export type MessageValues = Readonly<Record<string, Text | number>>;

export function message(key: string, values?: MessageValues): Message {
  return values ? { key, values } : { key };
}

/** Two sentences as one message. */
export function followedBy(first: Message, second: Text | undefined): Message {
  return second ? message("result.then", { first, second }) : first;
}

/** Nothing, if there is nothing to count. */
export function counted(key: string, count = 0, values?: MessageValues): Message[] {
  return count > 0 ? [message(key, { count, ...values })] : [];
}

export function isMessage(text: Localized | Message): text is Message {
  return "key" in text;
}

const READING_ORDER: Record<Locale, readonly string[]> = {
  en: ["en"],
  "zh-Hant": ["zh-Hant", "zh", "zh-Hans", "en"],
  "zh-Hans": ["zh-Hans", "zh", "zh-Hant", "en"],
};

/** The language, among those an author wrote, that a reader is most likely to understand. */
export function closestLanguage(text: Localized, locale: Locale): string | undefined {
  return READING_ORDER[locale].find((tag) => tag in text) ?? Object.keys(text)[0];
}

export function inLocale(text: Localized, locale: Locale): string {
  return text[closestLanguage(text, locale) ?? ""] ?? "";
}

/** The first of a reader's language tags that Assay speaks: zh-TW gives zh-Hant, plain zh gives zh-Hans. */
export function closestLocale(tags: readonly string[]): Locale {
  const tag = tags.find((candidate) => /^(en|zh)\b/i.test(candidate)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /^zh-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
}
