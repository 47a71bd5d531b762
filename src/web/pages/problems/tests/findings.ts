import { KEPT_CHARACTERS } from "../../../../actions/problems/tests/harden.js";
import type { Findings } from "../../../../actions/site.js";
import { hardeningSummary } from "../../../../rules/judging/hardening.js";
import type { SubmissionMention } from "../../../../rules/problems/report.js";

const MENTIONS_SHOWN = 30;

/** For the partial `listing`. */
export function listingOf(text: string): { text: string; cut: boolean } {
  return { text: text.slice(0, KEPT_CHARACTERS), cut: text.length >= KEPT_CHARACTERS };
}

/** For the partial `problems/tests/mentions`. */
export function mentionsOf(mentions: readonly SubmissionMention[], most = MENTIONS_SHOWN): object {
  return { shown: mentions.slice(0, most), more: Math.max(0, mentions.length - most) };
}

export function findingsOf(findings: Findings): object {
  return {
    summary: hardeningSummary(findings),
    tests: findings.tests.map(({ input, answer, breaks }, index) => ({
      name: findings.names[index],
      input: listingOf(input),
      answer: listingOf(answer),
      drawing: findings.drawings?.[index],
      mentions: mentionsOf(breaks.map(({ program, verdict }) => ({ ...program, verdict }))),
    })),
  };
}
