import type { Request } from "express";
import Handlebars, { type HelperOptions } from "handlebars";
import { OVERTAKEN } from "../actions/revisions.js";
import { newSecret } from "../rules/accounts/secrets.js";
import { lookOf, percentOf } from "../rules/judging/scoring.js";
import { findingOnCall, outcomeText, type ShownOutcome } from "../rules/judging/shown-call.js";
import { LIMITS, MIB } from "../rules/limits.js";
import { type Message, message, type Text } from "../rules/message.js";
import type { Drawing } from "../rules/problems/drawing.js";
import { csrf } from "./csrf.js";
import { pictureViews } from "./drawing-svg.js";
import { isLocalPath, pageAddress } from "./forms.js";
import { spellFormulas, withFormulas } from "./formulas.js";
import { wordedTag } from "./topics.js";

/** Handlebars passes its options after a helper's own arguments. */
function split(args: unknown[]): { values: unknown[]; hash: HelperOptions["hash"]; request: Request } {
  const options = args.at(-1) as HelperOptions;
  return { values: args.slice(0, -1), hash: options.hash, request: options.data.request };
}

/** As in {{#if}}, an empty list is false. */
const holds = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const power = bytes < MIB ? 1 : bytes < 1024 * MIB ? 2 : 3;
  const [amount, unit] = [bytes / 1024 ** power, ["KiB", "MiB", "GiB"][power - 1]];
  return `${Number(amount.toFixed(amount < 10 ? 1 : 0))} ${unit}`;
}

export const VIEW_HELPERS: Handlebars.HelperDeclareSpec = {
  /** {{t "area.key" name=value}}; several parts are joined by dots: {{t "verdict" verdict}}. */
  t(...args: unknown[]): string {
    const { values, hash, request } = split(args);
    return request.say(message(values.join("."), hash));
  },

  /** A Message, or an author's text in the reader's language. */
  say: (text: Text | undefined, options: HelperOptions): string =>
    text ? options.data.request.say(text) : "",

  /** As `say`, for a text that may hold formulas, such as a group's label. */
  sayMath: (text: Text | undefined, { data }: HelperOptions): Handlebars.SafeString =>
    new Handlebars.SafeString(text ? withFormulas(data.request.say(text)) : ""),

  /** As `sayMath`, where no markup may stand. */
  spellMath: (text: Text | undefined, { data }: HelperOptions): string =>
    text ? spellFormulas(data.request.say(text)) : "",

  /** {{url "/problems" slug "tests" page=2}} encodes every part after the first, and drops empty values. */
  url(...args: unknown[]): string {
    const { values, hash } = split(args);
    const [base, ...parts] = values.map(String);
    const query = new URLSearchParams(Object.entries<string>(hash).filter(([, value]) => value)).toString();
    return [base, ...parts.map(encodeURIComponent)].join("/") + (query && `?${query}`);
  },

  /** This page's query with some values changed: {{query page=3}}. An empty value removes its name. */
  query({ hash, data }: HelperOptions): string {
    const query = new URL(data.request.originalUrl, "http://localhost").searchParams;
    for (const [name, value] of Object.entries<string>(hash)) {
      if (value) query.set(name, value);
      else query.delete(name);
    }
    return `?${query}`;
  },

  /** This page in another language. */
  inLanguage(locale: string, { data }: HelperOptions): string {
    const address = new URL(pageAddress(data.request), "http://localhost");
    address.searchParams.set("lang", locale);
    return data.request.method === "POST" && isLocalPath(address.pathname)
      ? address.pathname + address.search
      : address.search;
  },

  /** In UTC; the browser rewrites it in the reader's zone. */
  time(milliseconds: number): Handlebars.SafeString {
    const iso = new Date(milliseconds).toISOString();
    return new Handlebars.SafeString(
      `<time datetime="${iso}">${iso.slice(0, 16).replace("T", " ")} UTC</time>`,
    );
  },

  pictureViews: (drawing: Drawing, { data }: HelperOptions): object[] =>
    pictureViews(drawing, data.request.say),
  csrfToken: ({ data }: HelperOptions): string => csrf.generateToken(data.request),
  onceToken: (): string => newSecret(),
  limit: (name: keyof typeof LIMITS): number => LIMITS[name],
  bytes: formatBytes,
  kibibytes: (kib: number): string => formatBytes(kib * 1024),
  /** A score, without the noise of binary fractions. */
  points: (score: number): string => String(Number(score.toFixed(2))),
  isOvertaken: (error: Message): boolean => error.key === OVERTAKEN,
  wordedTag,
  percent: percentOf,
  lookOf,
  findingOnCall,
  outcome: (outcome: ShownOutcome | undefined, { data }: HelperOptions): string =>
    outcome ? data.request.say(outcomeText(outcome)) : "",
  json: (value: unknown): string => JSON.stringify(value),
  eq: (a: unknown, b: unknown): boolean => a === b,
  not: (value: unknown): boolean => !holds(value),
  and: (...args: unknown[]): boolean => split(args).values.every(holds),
  or: (...args: unknown[]): boolean => split(args).values.some(holds),
  /** For numbers, since {{#if 0}} is false. */
  defined: (value: unknown): boolean => value !== undefined && value !== null,
};
