import { type Account, type Actor, demand } from "../../rules/accounts/access.js";
import {
  COMMENTS_PER_SUBMISSION,
  checkedComment,
  checkedLine,
  type LineComment,
} from "../../rules/courses/comments.js";
import { Refusal } from "../../rules/refusal.js";
import {
  commentsOn,
  deleteComment,
  insertComment,
  setCommentsRead,
  type UnreadComments,
  unreadCommentsOf,
  updateComment,
} from "../../store/courses/comments.js";
import type { Submission } from "../../store/submissions/submissions.js";
import { problemsFor } from "../problems/problem-for.js";
import { type Based, demandRevision } from "../revisions.js";
import type { Site } from "../site.js";
import { codeOf } from "../submissions/files.js";
import { type FoundSubmission, findSubmission } from "../submissions/submissions.js";
import { mayOversee } from "./oversight.js";

interface Review {
  readonly comments: (LineComment & { readonly editable: boolean })[];
  readonly mayComment: boolean;
}

export function readComments(site: Site, actor: Actor, submission: FoundSubmission): Review {
  const mayComment = mayOversee(site, actor, submission);
  const comments = commentsOn(site.db, submission.id).map((comment) => ({
    ...comment,
    editable: mayComment && comment.authorId === actor?.id,
  }));
  return { comments, mayComment };
}

/** Does nothing unless the actor sent the submission. Returns how many were unread. */
export function markCommentsRead(site: Site, actor: Actor, submission: FoundSubmission): number {
  const { id } = submission;
  if (submission.userId !== actor?.id) return 0;
  const marked = commentsOn(site.db, id).filter(({ readAt }) => readAt === null).length;
  if (marked === 0) return 0;
  setCommentsRead(site.db, id, site.now());
  tellOf(site, submission);
  return marked;
}

/** On the actor's own submissions that they can still open. */
export function unreadComments(site: Site, actor: Actor): UnreadComments[] {
  demand(actor, "student");
  const unread = unreadCommentsOf(site.db, actor.id);
  if (unread.length === 0) return [];
  const visible = new Set(problemsFor(site, actor).map(({ id }) => id));
  return unread.filter(({ problemId }) => visible.has(problemId));
}

function toReview(site: Site, account: Account, id: number): Submission {
  const submission = findSubmission(site, account, id);
  if (!mayOversee(site, account, submission)) throw new Refusal("forbidden", "review.error.staffOnly");
  return submission;
}

function tellOf({ events }: Site, { id, userId }: Submission): void {
  events.publish(`submission:${id}`, `student:${userId}`);
}

export async function addComment(
  site: Site,
  actor: Actor,
  id: number,
  { text, ...place }: Pick<LineComment, "line" | "text"> & { readonly file?: string },
): Promise<number> {
  demand(actor, "student");
  const submission = toReview(site, actor, id);
  const line = checkedLine(await codeOf(site, submission), place.line, place.file);
  const comment = { authorId: actor.id, line, text: checkedComment(text), createdAt: site.now() };
  const commentId = site.db.transaction(() => {
    const earlier = commentsOn(site.db, id);
    // A form sent twice makes one comment.
    const same = earlier.find(
      (other) => other.authorId === actor.id && other.line === line && other.text === comment.text,
    );
    if (same) return same.id;
    if (earlier.length >= COMMENTS_PER_SUBMISSION)
      throw new Refusal("conflict", "review.error.many", { most: COMMENTS_PER_SUBMISSION });
    return insertComment(site.db, id, comment);
  });
  tellOf(site, submission);
  return commentId;
}

/** Gives the actor's own comment new text or, with null, deletes it. Returns its line. */
export function changeComment(
  site: Site,
  actor: Actor,
  id: number,
  commentId: number,
  typed: string | null,
  basis: Based = {},
): number {
  demand(actor, "student");
  const submission = toReview(site, actor, id);
  const { line } = site.db.transaction(() => {
    const comment = commentsOn(site.db, id).find((each) => each.id === commentId);
    if (!comment) throw new Refusal("not_found", "review.error.notFound");
    if (comment.authorId !== actor.id) throw new Refusal("forbidden", "review.error.notYours");
    demandRevision(basis, comment.text);
    const text = typed === null ? null : checkedComment(typed);
    if (text === null) deleteComment(site.db, commentId);
    else if (text !== comment.text) updateComment(site.db, commentId, text, site.now());
    return comment;
  });
  tellOf(site, submission);
  return line;
}
