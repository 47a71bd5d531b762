import type { Request, RequestHandler, Response, Router } from "express";
import { type RateLimitInfo, rateLimit } from "express-rate-limit";
import { registerStudent, registrationOf } from "../../../actions/accounts/registration.js";
import { checkSetUpLink, finishSetUp, needsSetUp } from "../../../actions/accounts/set-up.js";
import { signIn } from "../../../actions/accounts/sign-in.js";
import type { Credentials } from "../../../actions/accounts/users.js";
import type { Site } from "../../../actions/site.js";
import { type Message, message } from "../../../rules/message.js";
import { Refusal, TooSoon } from "../../../rules/refusal.js";
import { setRefusalStatus } from "../../errors.js";
import { field, flash, handleForm, isLocalPath, queryText } from "../../forms.js";
import { startSession, stopSession } from "../../sessions.js";
import { render } from "../../views.js";

const REGISTRATIONS_PER_WINDOW = 600;
const WINDOW_MS = 10 * 60 * 1000;

/** A value that arrives in the link and is carried on by the form. */
function carried(request: Request, name: string): string {
  return field(request, name) || queryText(request, name);
}

function nextPath(request: Request): string {
  const next = carried(request, "next");
  return isLocalPath(next) && !/^\/(sign-in|register|setup|activate)\b/.test(next) ? next : "/";
}

/** Passwords are typed unseen, so a new one is typed twice. */
export function repeatedPassword(request: Request): string {
  const password = field(request, "password");
  if (password !== (request.body.passwordAgain ?? password))
    throw new Refusal("invalid", "account.error.mismatch");
  return password;
}

function credentialsIn(request: Request): Credentials {
  return { username: field(request, "username"), password: repeatedPassword(request) };
}

function showForm(site: Site, response: Response, view: string, title: string, error?: Message): void {
  const request = response.req;
  render(response, view, {
    title: message(title),
    error,
    username: field(request, "username"),
    next: nextPath(request),
    code: carried(request, "code"),
    token: carried(request, "token"),
    registration: registrationOf(site),
    needsSetUp: needsSetUp(site),
  });
}

export function signInPages(router: Router, site: Site): void {
  const show = (response: Response, error?: Message): void =>
    showForm(site, response, "accounts/sign-in", "account.signIn.title", error);

  router.get("/sign-in", (request, response) => {
    if (request.actor) response.redirect(303, nextPath(request));
    else show(response);
  });

  router.post("/sign-in", (request, response) =>
    handleForm(
      response,
      async () => {
        await startSession(site, request, await signIn(site, credentialsIn(request)));
        return nextPath(request);
      },
      (error) => show(response, error),
    ),
  );

  router.post("/sign-out", async (request, response) => {
    await stopSession(request, response);
    response.redirect(303, "/");
  });
}

export function registrationPages(router: Router, site: Site): void {
  const show = (response: Response, error?: Message): void =>
    showForm(site, response, "accounts/register", "account.register.title", error);

  // A whole school may share one address, so this only stops a script.
  const limitRate: RequestHandler = rateLimit({
    windowMs: WINDOW_MS,
    limit: REGISTRATIONS_PER_WINDOW,
    skip: () => site.submissionsPerMinute === 0,
    legacyHeaders: false,
    validate: false,
    handler(request, response) {
      const { resetTime } = (request as Request & { rateLimit: RateLimitInfo }).rateLimit;
      const seconds = Math.max(1, Math.ceil((Number(resetTime) - Date.now()) / 1000));
      const refusal = new TooSoon("account.error.registeringTooFast", seconds);
      setRefusalStatus(response, refusal);
      show(response, refusal.reason);
    },
  });

  router.get("/register", (request, response) => {
    if (request.actor) response.redirect(303, nextPath(request));
    else show(response);
  });

  router.post("/register", limitRate, (request, response) =>
    handleForm(
      response,
      async () => {
        const account = await registerStudent(site, credentialsIn(request), field(request, "code"));
        await startSession(site, request, account);
        flash(request, message("account.register.done", { username: account.username }));
        return nextPath(request);
      },
      (error) => show(response, error),
    ),
  );
}

export function setUpPages(router: Router, site: Site): void {
  const show = (response: Response, error?: Message): void =>
    showForm(site, response, "accounts/set-up", "account.setUp.title", error);

  router.get("/setup", (request, response) => {
    checkSetUpLink(site, carried(request, "token"));
    show(response);
  });

  router.post("/setup", (request, response) =>
    handleForm(
      response,
      async () => {
        const admin = await finishSetUp(site, carried(request, "token"), credentialsIn(request));
        await startSession(site, request, admin);
        flash(request, message("account.setUp.done"));
        return "/";
      },
      (error) => show(response, error),
    ),
  );
}
