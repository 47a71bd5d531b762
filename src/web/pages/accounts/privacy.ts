import type { Request, Response, Router } from "express";
import { erasePerson } from "../../../actions/accounts/privacy/erase.js";
import { exportPerson } from "../../../actions/accounts/privacy/export.js";
import { findPerson } from "../../../actions/accounts/privacy/person.js";
import { resetNickname } from "../../../actions/accounts/privacy/presence.js";
import type { Site } from "../../../actions/site.js";
import { type Message, message } from "../../../rules/message.js";
import { downloadPage } from "../../downloads.js";
import { field, flash, formPage } from "../../forms.js";
import { render } from "../../views.js";

export function privacyPages(router: Router, site: Site): void {
  router.post("/manage/users/:username/nickname", (request, response) => {
    const { publicName } = resetNickname(site, request.actor, request.params.username);
    flash(request, message("privacy.manage.wasReset", { nickname: publicName }));
    response.redirect(303, `/manage/users/${encodeURIComponent(publicName)}`);
  });

  downloadPage(router, "/manage/users/:username/data.zip", (request) =>
    exportPerson(site, request.actor, request.params.username, request.say),
  );

  const show = (request: Request<{ username: string }>, response: Response, error?: Message): void => {
    const { user } = findPerson(site, request.actor, request.params.username);
    const title = message("privacy.erase.title", { username: user.username });
    render(response, "accounts/manage/erase", { title, error, user, confirm: field(request, "confirm") });
  };

  formPage(router, "/manage/users/:username/erase", show, (request) => {
    const { user } = findPerson(site, request.actor, request.params.username);
    flash(request, ...erasePerson(site, request.actor, user.username, field(request, "confirm")));
    return user.id === request.actor?.id ? "/" : "/manage/users";
  });
}
