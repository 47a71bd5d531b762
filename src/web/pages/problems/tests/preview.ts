import { type MarkChange, previewSummary, type RejudgePreview } from "../../../../rules/judging/rejudge.js";
import type { Message } from "../../../../rules/message.js";

const CHANGES_SHOWN = 500;

/** As the view `problems/tests/changes` takes it. */
interface PreviewView {
  readonly summary: readonly Message[];
  readonly changes: readonly MarkChange[];
  readonly more: number;
  /** The problem has changed since the preview was made. */
  readonly outdated: boolean;
}

export function previewView(preview: RejudgePreview, outdated = false): PreviewView {
  return {
    summary: previewSummary(preview),
    changes: preview.changes.slice(0, CHANGES_SHOWN),
    more: Math.max(0, preview.changes.length - CHANGES_SHOWN),
    outdated,
  };
}
