import type { Request, Response, Router } from "express";
import { erasePerson } from "../../../actions/accounts/privacy/erase.js";
import { exportPerson } from "../../../actions/accounts/privacy/export.js";
import { findPerson } from "../../../actions/accounts/privacy/person.js";
import { resetNickname } from "../../../actions/accounts/privacy/presence.js";
import type { Site } from "../../../actions/site.js";
import { type Message, message } from "../../../rules/message.js";
import { sendDownload } from "../../downloads.js";
import { field, flash, handleForm } from "../../forms.js";
import { render } from "../../views.js";

export function privacyPages(router: Router, site: Site): void {
  router.post("/manage/users/:username/nickname", (request, response) => {
    const { publicName } = resetNickname(site, request.actor, request.params.username);
    flash(request, message("privacy.manage.wasReset", { nickname: publicName }));
    response.redirect(303, `/manage/users/${encodeURIComponent(publicName)}`);
  });

  router.get("/manage/users/:username/data.zip", async (request, response) =>
    sendDownload(response, await exportPerson(site, request.actor, request.params.username, request.say)),
  );

  const show = (request: Request<{ username: string }>, response: Response, error?: Message): void => {
    const { user } = findPerson(site, request.actor, request.params.username);
    const title = message("privacy.erase.title", { username: user.username });
    render(response, "accounts/manage/erase", { title, error, user, confirm: field(request, "confirm") });
  };

  router.get("/manage/users/:username/erase", (request, response) => show(request, response));

  router.post("/manage/users/:username/erase", (request, response) =>
    handleForm(
      response,
      () => {
        const { user } = findPerson(site, request.actor, request.params.username);
        flash(request, ...erasePerson(site, request.actor, user.username, field(request, "confirm")));
        return user.id === request.actor?.id ? "/" : "/manage/users";
      },
      (error) => show(request, response, error),
    ),
  );
}
