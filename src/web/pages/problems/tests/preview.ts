import { previewSummary, type RejudgePreview } from "../../../../rules/judging/rejudge.js";

const CHANGES_SHOWN = 500;

/** As the view `problems/tests/changes` takes it. */
export function previewView(preview: RejudgePreview): object {
  return {
    summary: previewSummary(preview),
    changes: preview.changes.slice(0, CHANGES_SHOWN),
    more: Math.max(0, preview.changes.length - CHANGES_SHOWN),
  };
}
