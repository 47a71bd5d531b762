import { type Message, message } from "../rules/message.js";
import { type SandboxStatus, TIERS, type Tier } from "./types.js";

/** For each tier that was tried, why it failed, or undefined if it works. */
type TierOutcomes = ReadonlyMap<Tier, string | undefined>;

export function unavailable(obstacle: Message): SandboxStatus {
  return { obstacle, features: [] };
}

export function statusAfter(outcomes: TierOutcomes): SandboxStatus {
  const features = [...outcomes].map(([tier, reason]) => ({
    name: message(`sandbox.${tier}.name`),
    available: reason === undefined,
    ...(reason === undefined ? {} : { advice: message(`sandbox.${tier}.advice`, { reason }) }),
  }));
  const tier = TIERS.find((candidate) => outcomes.has(candidate) && outcomes.get(candidate) === undefined);
  if (tier) return { tier, features };
  return { obstacle: message("sandbox.refused", { reason: [...outcomes.values()].join("; ") }), features };
}
