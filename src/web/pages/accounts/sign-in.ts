import type { Request, RequestHandler, Router } from "express";
import { type RateLimitInfo, rateLimit } from "express-rate-limit";
import { registerStudent, registrationOf } from "../../../actions/accounts/registration.js";
import { checkSetUpLink, finishSetUp, needsSetUp } from "../../../actions/accounts/set-up.js";
import { signIn } from "../../../actions/accounts/sign-in.js";
import type { Credentials } from "../../../actions/accounts/users.js";
import type { Site } from "../../../actions/site.js";
import { message } from "../../../rules/message.js";
import { Refusal, TooSoon } from "../../../rules/refusal.js";
import { setRefusalStatus } from "../../errors.js";
import { field, flash, formAction, handleForm, isLocalPath, queryText, type Show } from "../../forms.js";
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

function formOf(site: Site, view: string, title: string): Show {
  return (request, response, error) =>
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
  const show = formOf(site, "accounts/sign-in", "account.signIn.title");

  router.get("/sign-in", (request, response) => {
    if (request.actor) return response.redirect(303, nextPath(request));
    return show(request, response);
  });

  formAction(router, "/sign-in", show, async (request) => {
    await startSession(site, request, await signIn(site, credentialsIn(request)));
    return nextPath(request);
  });

  router.post("/sign-out", async (request, response) => {
    await stopSession(request, response);
    response.redirect(303, "/");
  });
}

export function registrationPages(router: Router, site: Site): void {
  const show = formOf(site, "accounts/register", "account.register.title");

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
      return show(request, response, refusal.reason);
    },
  });

  router.get("/register", (request, response) => {
    if (request.actor) return response.redirect(303, nextPath(request));
    return show(request, response);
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
      (error) => show(request, response, error),
    ),
  );
}

export function setUpPages(router: Router, site: Site): void {
  const show = formOf(site, "accounts/set-up", "account.setUp.title");

  router.get("/setup", (request, response) => {
    checkSetUpLink(site, carried(request, "token"));
    return show(request, response);
  });

  formAction(router, "/setup", show, async (request) => {
    const admin = await finishSetUp(site, carried(request, "token"), credentialsIn(request));
    await startSession(site, request, admin);
    flash(request, message("account.setUp.done"));
    return "/";
  });
}
