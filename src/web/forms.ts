import type { Request, Response, Router } from "express";
import type { Message } from "../rules/message.js";
import type { PageRequest } from "../rules/paging.js";
import { Refusal } from "../rules/refusal.js";
import { formRefusal } from "./errors.js";

/** The names of the `:name` parts of a route's path. */
export type PathNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer More}`
    ? Name | PathNames<More>
    : Rest
  : never;

function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** A posted field; a missing one is empty. */
export function field(request: Request, name: string): string {
  return textOf(request.body?.[name]);
}

/** A posted number, in digits of any width; an empty field has none. */
export function postedNumber(request: Request, name: string): number | undefined {
  const text = field(request, name).normalize("NFKC").trim();
  return text === "" ? undefined : Number(text);
}

export function fields<Name extends string>(request: Request, ...names: Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, field(request, name)])) as Record<Name, string>;
}

/** Every value posted under one name, in order. */
export function fieldList(request: Request, name: string): string[] {
  return [request.body?.[name] ?? []].flat().map(textOf);
}

/** A value of the query string; a missing one is empty. */
export function queryText(request: Request, name: string): string {
  return textOf(request.query[name]);
}

/** Only a path on this site. Browsers read `//` and `/\` as another host, and skip tabs and line breaks. */
export function isLocalPath(text: string): boolean {
  return /^\/(?![/\\])[^\\\p{Cc}]*$/u.test(text);
}

/** Where the page being shown can be opened again. A form's answer may have no address of its own, so it takes the form's. */
export function pageAddress(request: Request): string {
  const address = request.method === "POST" ? field(request, "_page") : request.originalUrl;
  return isLocalPath(address) ? address : "/";
}

/** The id in a path; anything else finds nothing. */
export function idParameter(request: Request, name = "id"): number {
  const text = textOf(request.params[name]);
  if (!/^\d{1,15}$/.test(text)) throw new Refusal("not_found", "site.error.notFound");
  return Number(text);
}

/** Shows a message on the next page. */
export function flash(request: Request, ...messages: Message[]): void {
  request.session.flash = [...(request.session.flash ?? []), ...messages];
}

/**
 * Runs a form's action and redirects to the path that it returns, if any. If the action refuses what
 * was entered, `showAgain` renders the form with the reason, and with all that was typed.
 */
export async function handleForm(
  response: Response,
  act: () => string | undefined | Promise<string | undefined>,
  showAgain: (error: Message) => void | Promise<void>,
): Promise<void> {
  try {
    const path = await act();
    if (path !== undefined) response.redirect(303, path);
  } catch (error) {
    const aboutAccess = ["unauthenticated", "forbidden", "not_found"];
    if (error instanceof Refusal && aboutAccess.includes(error.code)) throw error;
    await showAgain(formRefusal(response, error).reason);
  }
}

export type RequestAt<Path> = Request<Record<PathNames<Path>, string>>;
export type Show<Path = string> = (
  request: RequestAt<Path>,
  response: Response,
  error?: Message,
) => void | Promise<void>;
type Act<Path> = (
  request: RequestAt<Path>,
  response: Response,
) => string | undefined | Promise<string | undefined>;

/** The address that a form posts to, as in `handleForm`. */
export function formAction<Path extends string>(
  router: Router,
  path: Path,
  show: Show<Path>,
  act: Act<Path>,
): void {
  router.post(path as string, (request: RequestAt<Path>, response) =>
    handleForm(
      response,
      () => act(request, response),
      (error) => show(request, response, error),
    ),
  );
}

/** A page whose form posts to the page's own address. */
export function formPage<Path extends string>(
  router: Router,
  path: Path,
  show: Show<Path>,
  act: Act<Path>,
): void {
  router.get(path as string, (request: RequestAt<Path>, response) => show(request, response));
  formAction(router, path, show, act);
}

const ROWS_PER_PAGE = 50;

/** The page that `?page=` asks for; nonsense gives the first. */
export function requestedPage(request: Request): PageRequest {
  const text = queryText(request, "page");
  return { page: /^[1-9]\d{0,5}$/.test(text) ? Number(text) : 1, limit: ROWS_PER_PAGE };
}

/** A part of a path that must be one of a few words. */
export function oneOf<const Word extends string>(words: readonly Word[], text: string): Word {
  const word = words.find((candidate) => candidate === text);
  if (!word) throw new Refusal("not_found", "site.error.notFound");
  return word;
}
