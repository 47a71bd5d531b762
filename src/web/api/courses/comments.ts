import { z } from "zod";
import {
  addComment,
  changeComment,
  markCommentsRead,
  readComments,
  unreadComments,
} from "../../../actions/courses/comments.js";
import { codeOf } from "../../../actions/submissions/files.js";
import { findSubmission } from "../../../actions/submissions/submissions.js";
import { withIsoTimes } from "../../../resources/json.js";
import { LONGEST_COMMENT } from "../../../rules/courses/comments.js";
import { placeOf } from "../../../rules/submissions/code-files.js";
import { type Route, route } from "../route.js";

const path = "/submissions/:id/comments";
const text = z.string().describe(`Plain text, at most ${LONGEST_COMMENT} characters.`);
const line = z.number().describe("From 1.");
const file = z.string().optional().describe("Of a program of several files. By default, the first.");
const withId = z.object({ id: z.number() });

const comment = z.object({
  id: z.number(),
  file,
  line,
  author: z.string(),
  text,
  createdAt: z.iso.datetime(),
  editedAt: z.iso.datetime().nullable(),
  unread: z.boolean().describe("By whoever sent the submission."),
  editable: z.boolean().describe("By the caller."),
});

export const COMMENT_ROUTES: readonly Route[] = [
  route(
    {
      method: "get",
      path,
      summary: "List the comments on a program's lines",
      who: "student",
      response: z.object({ comments: z.array(comment) }),
    },
    async ({ site, actor, params }) => {
      const submission = findSubmission(site, actor, params.id);
      const { comments } = readComments(site, actor, submission);
      const code = comments.length > 0 ? await codeOf(site, submission) : [];
      return {
        comments: comments.map((each) => ({
          ...withIsoTimes(each),
          ...placeOf(code, each.line),
          unread: each.readAt === null,
        })),
      };
    },
  ),
  route(
    {
      method: "post",
      path,
      summary: "Comment on a line of a program, as one of its student's staff",
      who: "student",
      body: z.strictObject({ file, line, text }),
      status: 201,
      response: withId,
    },
    async ({ site, actor, params, body }) => ({ id: await addComment(site, actor, params.id, body) }),
  ),
  route(
    {
      method: "post",
      path: `${path}/read`,
      summary: "Mark the comments on one's own program as read",
      who: "student",
      response: z.object({ marked: z.number() }),
    },
    ({ site, actor, params }) => ({
      marked: markCommentsRead(site, actor, findSubmission(site, actor, params.id)),
    }),
  ),
  route(
    {
      method: "patch",
      path: `${path}/:comment`,
      summary: "Edit one's own comment",
      who: "student",
      body: z.strictObject({ text }),
      response: withId,
    },
    ({ site, actor, params, body }) => {
      changeComment(site, actor, params.id, params.comment, body.text);
      return { id: params.comment };
    },
  ),
  route(
    {
      method: "delete",
      path: `${path}/:comment`,
      summary: "Delete one's own comment",
      who: "student",
    },
    ({ site, actor, params }) => changeComment(site, actor, params.id, params.comment, null),
  ),
  route(
    {
      method: "get",
      path: "/unread-comments",
      summary: "List the caller's submissions that have unread comments, the newest first",
      who: "student",
      response: z.object({ rows: z.array(z.object({ submission: z.number(), count: z.number() })) }),
    },
    ({ site, actor }) => ({ rows: unreadComments(site, actor) }),
  ),
];
