import type { Request, Response, Router } from "express";
import { activateAccount } from "../../../actions/accounts/activation.js";
import type { Site } from "../../../actions/site.js";
import { type Message, message } from "../../../rules/message.js";
import { field, flash, formPage } from "../../forms.js";
import { startSession } from "../../sessions.js";
import { render } from "../../views.js";
import { repeatedPassword } from "../accounts/sign-in.js";

function show(request: Request, response: Response, error?: Message): void {
  const title = message("roster.activate.title");
  render(response, "accounts/activate", { title, error, code: field(request, "code") });
}

export function activationPages(router: Router, site: Site): void {
  formPage(router, "/activate", show, async (request) => {
    const typed = { code: field(request, "code"), password: repeatedPassword(request) };
    const account = await activateAccount(site, typed, request.ip ?? "");
    await startSession(site, request, account);
    flash(request, message("roster.activate.done", { username: account.username }));
    return "/courses";
  });
}
