import { type Message, message } from "../rules/message.js";
import { type SandboxStatus, TIERS, type Tier } from "./types.js";

const WORDS: Record<Tier, { name: string; advice: string }> = {
  namespaces: { name: "sandbox.namespaces.name", advice: "sandbox.namespaces.advice" },
  landlock: { name: "sandbox.landlock.name", advice: "sandbox.landlock.advice" },
};

/** For each tier that was tried, why it failed, or undefined if it works. */
export type TierOutcomes = ReadonlyMap<Tier, string | undefined>;

export function unavailable(obstacle: Message): SandboxStatus {
  return { obstacle, features: [] };
}

export function statusAfter(outcomes: TierOutcomes): SandboxStatus {
  const features = [...outcomes].map(([tier, reason]) => ({
    name: message(WORDS[tier].name),
    available: reason === undefined,
    ...(reason === undefined ? {} : { advice: message(WORDS[tier].advice, { reason }) }),
  }));
  const tier = TIERS.find((candidate) => outcomes.has(candidate) && outcomes.get(candidate) === undefined);
  if (tier) return { tier, features };
  return { obstacle: message("sandbox.refused", { reason: [...outcomes.values()].join("; ") }), features };
}
