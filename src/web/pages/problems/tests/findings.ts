import { KEPT_CHARACTERS } from "../../../../actions/problems/tests/harden.js";
import type { Findings } from "../../../../actions/problems/tests/tasks.js";
import { hardeningSummary } from "../../../../rules/judging/hardening.js";
import type { Message } from "../../../../rules/message.js";
import type { Drawing } from "../../../../rules/problems/drawing.js";
import type { SubmissionMention } from "../../../../rules/problems/report.js";

const MENTIONS_SHOWN = 30;

/** For the partial `listing`. */
export function listingOf(text: string): { text: string; cut: boolean } {
  return { text: text.slice(0, KEPT_CHARACTERS), cut: text.length >= KEPT_CHARACTERS };
}

/** For the partial `problems/tests/mentions`. */
export function mentionsOf(
  mentions: readonly SubmissionMention[],
  most = MENTIONS_SHOWN,
): { shown: SubmissionMention[]; more: number } {
  return { shown: mentions.slice(0, most), more: Math.max(0, mentions.length - most) };
}

interface FoundTest extends Record<"input" | "answer", ReturnType<typeof listingOf>> {
  readonly name?: string;
  readonly drawing?: Drawing;
  readonly mentions: ReturnType<typeof mentionsOf>;
}

export function findingsOf(findings: Findings): { summary: Message[]; tests: FoundTest[] } {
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
