import { z } from "zod";
import { changeSettings, REGISTRATIONS, readSettings } from "../../../actions/accounts/registration.js";
import { changePassword, signIn } from "../../../actions/accounts/sign-in.js";
import { createToken, listTokens, revokeToken } from "../../../actions/accounts/tokens.js";
import { changeUser, createUser, listUsers } from "../../../actions/accounts/users.js";
import { readAuditLog } from "../../../actions/operations/audit.js";
import { withIsoTimes } from "../../../resources/json.js";
import { demand, ROLES } from "../../../rules/accounts/access.js";
import { nextPage, pageQuery, type Route, route } from "../route.js";

const time = z.iso.datetime();
const role = z.enum(ROLES);
const account = z.object({ username: z.string(), role });
const user = account.extend({ disabled: z.boolean(), createdAt: time });
const owner = z.object({ username: z.string().optional().describe("Another account, for an admin.") });
const newToken = z.object({ id: z.number(), token: z.string() });
const registration = z.enum(REGISTRATIONS);
const settings = z.object({ registration, inviteCode: z.string().nullable() });

export const ACCOUNT_ROUTES: Route[] = [
  route(
    {
      method: "post",
      path: "/sign-in",
      summary: "Trade a username and password for an API token; wrong guesses count as on the sign-in page",
      who: "anyone",
      body: z.object({ username: z.string(), password: z.string(), label: z.string().default("") }),
      status: 201,
      response: newToken,
    },
    async ({ site, body: { label, ...credentials } }) =>
      createToken(site, await signIn(site, credentials), { label }),
  ),
  route(
    {
      method: "get",
      path: "/me",
      summary: "The account that the token belongs to",
      who: "student",
      response: account,
    },
    ({ actor }) => {
      demand(actor, "student");
      return actor;
    },
  ),
  route(
    {
      method: "post",
      path: "/me/password",
      summary: "Change your password, and end your sessions and your other tokens",
      who: "student",
      body: z.object({ currentPassword: z.string(), password: z.string() }),
      response: account,
    },
    ({ site, actor, body, token }) => changePassword(site, actor, body, token),
  ),
  route(
    {
      method: "get",
      path: "/tokens",
      summary: "List your API tokens",
      who: "student",
      query: owner,
      response: z.object({
        tokens: z.array(z.object({ id: z.number(), label: z.string(), createdAt: time })),
      }),
    },
    ({ site, actor, query }) => ({ tokens: listTokens(site, actor, query.username).map(withIsoTimes) }),
  ),
  route(
    {
      method: "post",
      path: "/tokens",
      summary: "Make an API token, which is shown only this once",
      who: "student",
      body: owner.extend({ label: z.string().default("") }),
      status: 201,
      response: newToken,
    },
    ({ site, actor, body }) => createToken(site, actor, body),
  ),
  route(
    {
      method: "delete",
      path: "/tokens/:id",
      summary: "Revoke an API token",
      who: "student",
      response: z.object({ id: z.number() }),
    },
    ({ site, actor, params }) => {
      revokeToken(site, actor, params.id);
      return params;
    },
  ),

  route(
    {
      method: "post",
      path: "/users",
      summary: "Add an account, with a first API token",
      who: "admin",
      body: z.object({ username: z.string(), password: z.string(), role: role.default("student") }),
      status: 201,
      response: account.extend({ token: z.string() }),
    },
    async ({ site, actor, body }) => {
      const added = await createUser(site, actor, body);
      return { ...added, token: createToken(site, actor, { username: added.username, label: "" }).token };
    },
  ),
  route(
    {
      method: "get",
      path: "/users",
      summary: "List the accounts by name",
      who: "instructor",
      query: pageQuery.extend({ search: z.string().default("") }),
      response: z.object({ users: z.array(user), nextPage }),
    },
    ({ site, actor, query }) => {
      const page = listUsers(site, actor, query.search, query);
      return { users: page.rows.map(withIsoTimes), nextPage: page.nextPage };
    },
  ),
  route(
    {
      method: "patch",
      path: "/users/:username",
      summary:
        "Rename, disable or enable an account, or set its role or password; instructors, students only",
      who: "instructor",
      body: z
        .strictObject({ username: z.string(), role, disabled: z.boolean(), password: z.string() })
        .partial(),
      response: user,
    },
    async ({ site, actor, params, body }) =>
      withIsoTimes(await changeUser(site, actor, params.username, body)),
  ),
  route(
    { method: "get", path: "/settings", summary: "Who may register", who: "admin", response: settings },
    ({ site, actor }) => readSettings(site, actor),
  ),
  route(
    {
      method: "patch",
      path: "/settings",
      summary: "Change who may register, or replace the invite code",
      who: "admin",
      body: z.strictObject({ registration, renewInviteCode: z.boolean() }).partial(),
      response: settings,
    },
    ({ site, actor, body }) => changeSettings(site, actor, body),
  ),
  route(
    {
      method: "get",
      path: "/audit",
      summary: "What staff have done, newest first",
      who: "instructor",
      query: pageQuery,
      response: z.object({
        entries: z.array(
          z.object({
            actor: z.string().nullable().describe("Null for the command line."),
            action: z.string(),
            createdAt: time,
          }),
        ),
        nextPage,
      }),
    },
    ({ site, actor, query, say }) => {
      const page = readAuditLog(site, actor, query);
      const entries = page.rows.map((entry) => ({ ...withIsoTimes(entry), action: say(entry.action) }));
      return { entries, nextPage: page.nextPage };
    },
  ),
];
