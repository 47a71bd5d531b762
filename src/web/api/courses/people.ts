import { z } from "zod";
import { listedMember, member } from "../../../actions/courses/json.js";
import { addMember, changeMember, removeMember } from "../../../actions/courses/people.js";
import { listMembers } from "../../../actions/courses/people-list.js";
import { flag, type Route, route } from "../route.js";

const all = { path: "/courses/:slug/people", who: "student" } as const;
const one = {
  path: "/courses/:slug/people/:username",
  who: "student",
  response: member,
} as const;

export const COURSE_PEOPLE_ROUTES: readonly Route[] = [
  route(
    {
      ...all,
      method: "get",
      summary: "List a course's people, as its staff",
      query: z.object({
        search: z.string().optional().describe("Part of a username, name, student number or e-mail address."),
        section: z.string().optional(),
        waiting: flag.optional().describe("Only those who have not activated their account."),
      }),
      response: z.object({ people: z.array(listedMember) }),
    },
    ({ site, actor, params, query }) => ({
      people: listMembers(site, actor, params.slug, query).members,
    }),
  ),
  route(
    {
      ...all,
      method: "post",
      summary: "Add an existing account to a course, as its instructor",
      body: member.partial().required({ username: true }),
      status: 201,
      response: member,
    },
    ({ site, actor, params, body }) => addMember(site, actor, params.slug, body),
  ),
  route(
    {
      ...one,
      method: "patch",
      summary: "Change someone's role or particulars in a course, as its instructor",
      body: member.omit({ username: true }).partial(),
    },
    ({ site, actor, params, body }) => changeMember(site, actor, params.slug, params.username, body),
  ),
  route(
    {
      ...one,
      method: "delete",
      summary: "Remove someone from a course, as its instructor; their work stays",
    },
    ({ site, actor, params }) => removeMember(site, actor, params.slug, params.username),
  ),
];
