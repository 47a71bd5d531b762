import { z } from "zod";
import { erasePerson } from "../../../actions/accounts/privacy/erase.js";
import { exportPerson } from "../../../actions/accounts/privacy/export.js";
import { changePresence, readPresence, resetNickname } from "../../../actions/accounts/privacy/presence.js";
import { type Route, route } from "../route.js";

const presence = z.object({
  publicName: z.string().describe("What leaderboards and standings give as `user`."),
  nickname: z.string().nullable().describe("Null while the username is public."),
  unlisted: z.boolean().describe("Off the site's leaderboard, by the owner's choice."),
  unlistedByCourse: z.boolean().describe("Off it because a course hides its own leaderboard."),
});

export const PRIVACY_ROUTES: Route[] = [
  route(
    { method: "get", path: "/me/privacy", summary: "How others see you", who: "student", response: presence },
    ({ site, actor }) => readPresence(site, actor),
  ),
  route(
    {
      method: "patch",
      path: "/me/privacy",
      summary: "Change your nickname, or leave or rejoin the site's leaderboard",
      who: "student",
      body: z.strictObject({ nickname: z.string(), unlisted: z.boolean() }).partial(),
      response: presence,
    },
    ({ site, actor, body }) => changePresence(site, actor, body),
  ),
  route(
    {
      method: "post",
      path: "/users/:username/nickname",
      summary: "Generate a new nickname for an account, which makes its username private",
      who: "instructor",
      response: presence,
    },
    ({ site, actor, params }) => resetNickname(site, actor, params.username),
  ),
  route(
    {
      method: "get",
      path: "/users/:username/data.zip",
      summary: "Download all that the site keeps about one person",
      who: "admin",
      response: "application/zip",
    },
    ({ site, actor, params, say }) => exportPerson(site, actor, params.username, say),
  ),
  route(
    {
      method: "post",
      path: "/users/:username/erase",
      summary: "Erase one person's data, for good",
      who: "admin",
      body: z.object({ confirm: z.string().describe("The username again.") }),
      response: z.object({ messages: z.array(z.string()) }),
    },
    ({ site, actor, params, body, say }) => ({
      messages: erasePerson(site, actor, params.username, body.confirm).map((each) => say(each)),
    }),
  ),
];
