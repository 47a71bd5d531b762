import type { RequestHandler } from "express";
import { type Say, speakerOf } from "../resources/catalogue.js";
import { DAY_MS } from "../rules/durations.js";
import { closestLocale, LOCALES, type Locale } from "../rules/message.js";

const COOKIE = "assay.language";
const YEAR_MS = 365 * DAY_MS;
const SPEAKERS = Object.fromEntries(LOCALES.map((locale) => [locale, speakerOf(locale)])) as Record<
  Locale,
  Say
>;

/** Follows Accept-Language until the reader picks a language with `?lang=`. */
export function chooseLanguage(): RequestHandler {
  return (request, response, next) => {
    const picked = LOCALES.find((locale) => locale === request.query.lang);
    if (picked) response.cookie(COOKIE, picked, { maxAge: YEAR_MS, sameSite: "lax", httpOnly: true });
    const remembered = LOCALES.find((locale) => request.headers.cookie?.includes(`${COOKIE}=${locale}`));
    request.locale = picked ?? remembered ?? closestLocale(request.acceptsLanguages());
    request.say = SPEAKERS[request.locale];
    response.vary("Accept-Language");
    next();
  };
}
