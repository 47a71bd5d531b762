import type { Request, Response, Router } from "express";
import { z } from "zod";
import { presenceOfUser } from "../../../actions/accounts/privacy/presence.js";
import { changeSettings, REGISTRATIONS, readSettings } from "../../../actions/accounts/registration.js";
import {
  changeUser,
  createUser,
  findUser,
  listUsers,
  obstacleToManaging,
} from "../../../actions/accounts/users.js";
import { readAuditLog, readsWholeLog } from "../../../actions/operations/audit.js";
import { demandRevision, revisionOf } from "../../../actions/revisions.js";
import type { Site } from "../../../actions/site.js";
import { demand, isStaff, ROLES } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import type { User } from "../../../store/accounts/users.js";
import { field, fields, flash, formPage, queryText, requestedPage } from "../../forms.js";
import { basisOf, revisionFor } from "../../revisions.js";
import { SecretForms } from "../../secret-forms.js";
import { render } from "../../views.js";

const role = z.enum(ROLES);
const newUserForm = z.object({ role: role.default("student") });
/** Each form on a user's page sends one of these. */
const userForm = z
  .object({ username: z.string(), role, disabled: z.stringbool(), password: z.string() })
  .partial();
const settingsForm = z
  .object({ registration: z.enum(REGISTRATIONS), renewInviteCode: z.stringbool() })
  .partial();

function staffForm<Form>(request: Request, form: z.ZodType<Form>): Form {
  demand(request.actor, "instructor");
  return form.parse(request.body);
}

export function userListPages(router: Router, site: Site): void {
  const show = (request: Request, response: Response, error?: Message): void => {
    const search = queryText(request, "search");
    render(response, "accounts/manage/users", {
      title: message("manage.users.title"),
      error,
      search,
      users: listUsers(site, request.actor, search, requestedPage(request)),
      roles: ROLES,
      typed: fields(request, "username", "role"),
    });
  };

  const forms = new SecretForms();
  formPage(router, "/manage/users", show, (request) =>
    forms.actOnce(request, async () => {
      const { username } = await createUser(site, request.actor, {
        ...staffForm(request, newUserForm),
        ...fields(request, "username", "password"),
      });
      flash(request, message("manage.users.added", { username }));
      return "/manage/users";
    }),
  );
}

function editedPartOf({ username, role }: User): unknown {
  return [username, role];
}

export function userPages(router: Router, site: Site): void {
  const show = (request: Request<{ username: string }>, response: Response, error?: Message): void => {
    const user = findUser(site, request.actor, request.params.username);
    render(response, "accounts/manage/user", {
      title: user.username,
      error,
      user,
      presence: presenceOfUser(site, request.actor, user.username),
      obstacle: obstacleToManaging(site, request.actor, user),
      roles: ROLES,
      username: field(request, "username") || user.username,
      chosenRole: field(request, "role") || user.role,
      revision: revisionFor(request, revisionOf(editedPartOf(user)), error),
    });
  };

  const forms = new SecretForms();
  formPage(router, "/manage/users/:username", show, (request) =>
    forms.actOnce(request, async () => {
      const change = staffForm(request, userForm);
      demandRevision(basisOf(request), editedPartOf(findUser(site, request.actor, request.params.username)));
      const user = await changeUser(site, request.actor, request.params.username, change);
      flash(request, message(change.password ? "manage.user.passwordSet" : "manage.saved"));
      const steppedDown = user.id === request.actor?.id && !isStaff(user);
      return steppedDown ? "/" : `/manage/users/${encodeURIComponent(user.username)}`;
    }),
  );
}

export function settingsPages(router: Router, site: Site): void {
  const show = (request: Request, response: Response, error?: Message): void => {
    const settings = readSettings(site, request.actor);
    render(response, "accounts/manage/settings", {
      title: message("manage.settings.title"),
      error,
      settings: { ...settings, registration: field(request, "registration") || settings.registration },
      registrations: REGISTRATIONS,
      revision: revisionFor(request, revisionOf(settings.registration), error),
    });
  };

  formPage(router, "/manage/settings", show, (request) => {
    const change = staffForm(request, settingsForm);
    demandRevision(basisOf(request), readSettings(site, request.actor).registration);
    changeSettings(site, request.actor, change);
    flash(request, message("manage.saved"));
    return "/manage/settings";
  });
}

export function auditPages(router: Router, site: Site): void {
  router.get("/manage/audit", (request, response) => {
    render(response, "operations/audit", {
      title: message("manage.log.title"),
      entries: readAuditLog(site, request.actor, requestedPage(request)),
      whole: readsWholeLog(site, request.actor),
    });
  });
}
