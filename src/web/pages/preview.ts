import { previewSummary, type RejudgePreview } from "../../rules/rejudge.js";

const CHANGES_SHOWN = 500;

/** As the view `tests/changes` takes it. */
export function previewView(preview: RejudgePreview): object {
  return {
    summary: previewSummary(preview),
    changes: preview.changes.slice(0, CHANGES_SHOWN),
    more: Math.max(0, preview.changes.length - CHANGES_SHOWN),
  };
}
