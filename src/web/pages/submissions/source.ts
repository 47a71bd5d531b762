import { markCommentsRead, readComments } from "../../../actions/courses/comments.js";
import { hasOtherPrograms } from "../../../actions/courses/diff.js";
import { revisionOf } from "../../../actions/revisions.js";
import type { Site } from "../../../actions/site.js";
import { codeOf, sourceFile } from "../../../actions/submissions/files.js";
import type { SubmissionView } from "../../../actions/submissions/submissions.js";
import { highlightFiles } from "../../../languages/highlight.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { MINUTE_MS } from "../../../rules/durations.js";
import { MOST_LINES_SHOWN } from "../../../rules/lines.js";

/** Otherwise the first live update would take a comment's "new" away. */
const STILL_NEW_MS = 5 * MINUTE_MS;

/** What a refused form held: a new comment, or an edit. */
export interface TypedComment {
  readonly fresh?: { readonly file: string; readonly line: string; readonly text: string };
  readonly edit?: { readonly id: number; readonly text: string };
}

/** For the partial `courses/review/source`. Comments count as read once their student has been shown them. */
export async function sourceView(
  site: Site,
  actor: Actor,
  submission: SubmissionView,
  { edit }: TypedComment = {},
): Promise<object> {
  const { extension, language } = await sourceFile(site, submission);
  const code = await codeOf(site, submission);
  const files = highlightFiles(code, extension);
  const { comments, mayComment } = readComments(site, actor, submission);
  markCommentsRead(site, actor, submission);
  const own = submission.userId === actor?.id;
  const withTyped = comments.map((comment) => ({
    ...comment,
    unread: comment.readAt === null || (own && site.now() - comment.readAt < STILL_NEW_MS),
    revision: revisionOf(comment.text),
    typed: comment.id === edit?.id && edit,
  }));
  return {
    language,
    mayComment,
    comparable: hasOtherPrograms(site, actor, submission),
    cut: code.some(({ above, lineCount }) => above + lineCount > MOST_LINES_SHOWN),
    several: files.length > 1,
    name: code[0]?.name,
    longest: Math.max(...files.map(({ lines }) => lines.length)),
    files: files.map((file) => ({
      ...file,
      lines: file.lines.map((line) => ({
        ...line,
        comments: withTyped.flatMap((comment) =>
          comment.line === line.listedAs ? { ...comment, line: line.number } : [],
        ),
      })),
    })),
  };
}
