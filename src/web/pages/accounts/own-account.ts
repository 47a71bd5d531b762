import type { Response, Router } from "express";
import { changePresence, readPresence } from "../../../actions/accounts/privacy/presence.js";
import { changePassword } from "../../../actions/accounts/sign-in.js";
import {
  accountOfToken,
  createToken,
  LONGEST_LABEL,
  listTokens,
  revokeToken,
} from "../../../actions/accounts/tokens.js";
import { demandRevision, revisionOf } from "../../../actions/revisions.js";
import type { Site } from "../../../actions/site.js";
import { demand } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import type { Presence } from "../../../store/accounts/public-names.js";
import { field, flash, formAction, handleForm, idParameter, type Show } from "../../forms.js";
import { basisOf, revisionFor } from "../../revisions.js";
import { SecretForms } from "../../secret-forms.js";
import { startSession } from "../../sessions.js";
import { render } from "../../views.js";
import { repeatedPassword } from "./sign-in.js";

function editedPartOf({ nickname, unlisted }: Presence): unknown {
  return [nickname, unlisted];
}

export function ownAccountPages(router: Router, site: Site): void {
  const forms = new SecretForms<string>();
  const show = (response: Response, outcome: { error?: Message; [name: string]: unknown } = {}): void => {
    const presence = readPresence(site, response.req.actor);
    render(response, "accounts/account", {
      title: message("account.title"),
      tokens: listTokens(site, response.req.actor),
      longestLabel: LONGEST_LABEL,
      presence,
      typed: presence,
      revision: revisionFor(response.req, revisionOf(editedPartOf(presence)), outcome.error),
      ...outcome,
    });
  };

  router.get("/account", (request, response) => {
    demand(request.actor, "student");
    const token = forms.shown(request, "/account");
    // It may have been revoked since.
    show(response, { newToken: token && accountOfToken(site, token) && token });
  });

  const showError: Show = (_request, response, error) => show(response, { error });
  formAction(router, "/account/password", showError, async (request) => {
    demand(request.actor, "student");
    const change = {
      currentPassword: field(request, "currentPassword"),
      password: repeatedPassword(request),
    };
    await startSession(site, request, await changePassword(site, request.actor, change));
    flash(request, message("account.change.done"));
    return "/account";
  });

  router.post("/account/privacy", (request, response) => {
    const typed = {
      nickname: field(request, "nickname") || undefined,
      unlisted: field(request, "unlisted") !== "",
    };
    return handleForm(
      response,
      () => {
        demandRevision(basisOf(request), editedPartOf(readPresence(site, request.actor)));
        changePresence(site, request.actor, typed);
        flash(request, message("manage.saved"));
        return "/account";
      },
      (error) => show(response, { error, typed }),
    );
  });

  router.post("/account/tokens", (request, response) => {
    demand(request.actor, "student");
    const label = field(request, "label");
    const make = (): string =>
      forms.keep(request, "/account", createToken(site, request.actor, { label }).token);
    return handleForm(
      response,
      () => forms.actOnce(request, make),
      (error) => show(response, { error, label }),
    );
  });

  router.post("/account/tokens/:id/revoke", (request, response) => {
    revokeToken(site, request.actor, idParameter(request));
    flash(request, message("account.tokens.revoked"));
    response.redirect(303, "/account");
  });

  router.post("/account/view", (request, response) => {
    demand(request.actor, request.session.viewAsStudent ? "student" : "instructor");
    request.session.viewAsStudent = field(request, "as") === "student";
    response.redirect(303, "/");
  });
}
