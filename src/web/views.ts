import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import type { Request, Response } from "express";
import Handlebars from "handlebars";
import { shipped } from "../resources/paths.js";
import { hasRole, isStaff } from "../rules/accounts/access.js";
import { LOCALES, type Text } from "../rules/message.js";
import { pageAddress } from "./forms.js";
import { VIEW_HELPERS } from "./view-helpers.js";

/** What the layout needs. scripts/typecheck.js checks the rest of a model against its template. */
export interface PageData {
  readonly title: Text;
  /** Why the form on this page was refused. */
  readonly error?: Text;
  /** Uses the window's whole width. */
  readonly wide?: boolean;
  /** Where its live parts are read again, if that is not its own address. */
  readonly liveAt?: string;
}

/** The paths under each link of the site's navigation. */
const SECTIONS = Object.entries({
  contests: /^\/(contests|new-contest|import\/contest)/,
  problems: /^\/($|problems|new-problem|edit-problems|import|attempts)/,
  lists: /^\/(lists|new-list)/,
  courses: /^\/(courses|new-course|join)/,
  submissions: /^\/submissions/,
  leaderboard: /^\/(leaderboard|users)/,
  manage: /^\/manage/,
  account: /^\/account/,
});

type Templates = ReadonlyMap<string, Handlebars.TemplateDelegate>;

/** Every file in views/, by its path. Those in partials/ go by their bare name inside other views. */
export function loadViews(): Templates {
  const handlebars = Handlebars.create();
  handlebars.registerHelper(VIEW_HELPERS);
  const templates = new Map<string, Handlebars.TemplateDelegate>();
  for (const file of readdirSync(shipped("views"), { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".hbs")) continue;
    const name = file.slice(0, -".hbs".length).replaceAll(sep, "/");
    // Indenting a partial would change the text inside its <pre>.
    const template = handlebars.compile(readFileSync(shipped("views", file), "utf8"), {
      preventIndent: true,
    });
    templates.set(name, template);
    handlebars.registerPartial(name.replace(/^partials\//, ""), template);
  }
  return templates;
}

function templateOf(request: Request, name: string): Handlebars.TemplateDelegate {
  const template = (request.app.locals.views as Templates).get(name);
  if (!template) throw new Error(`There is no view named ${name}`);
  return template;
}

/** A part that viewers can share: of the request it sees only the language, and `query` in place of its own. */
export function sharedHtml(request: Request, view: string, context: object, query = ""): string {
  return templateOf(request, view)(context, { data: { request: { say: request.say, originalUrl: query } } });
}

/** A view inside the site's layout. Views also see `actor`, `staff`, `admin`, `locale` and `ownPage` on @root. */
export function pageHtml<Page extends PageData>(response: Response, view: string, page: Page): string {
  const request = response.req;
  const { actor, session } = request;
  const context = {
    ...response.locals,
    actor,
    staff: isStaff(actor),
    admin: hasRole(actor, "admin"),
    locale: request.locale,
    locales: LOCALES,
    path: request.path,
    ownPage: pageAddress(request),
    ...page,
  };
  const fill = (name: string, extra?: object): string =>
    templateOf(request, name)({ ...context, ...extra }, { data: { request } });
  // A live update keeps only part of the page, so it must not use up the messages.
  const flash = request.get("Assay-Live") ? undefined : session?.flash;
  if (flash) delete session.flash;
  const section = SECTIONS.find(([, paths]) => paths.test(request.path))?.[0];
  return fill("layouts/site", { body: fill(view), section, flash, viewAsStudent: session?.viewAsStudent });
}

export function render<Page extends PageData>(response: Response, view: string, page: Page): void {
  response.send(pageHtml(response, view, page));
}
