import { hash } from "node:crypto";
import { lineOf, type ParticipantRuns, type StandingsLine, type StandingsSettings } from "./lines.js";
import { listingOrder, Ranking } from "./ranking.js";

function digestOf(value: unknown): bigint {
  return hash("sha256", JSON.stringify(value), "buffer").readBigUInt64BE();
}

/** Standings that score again only the entries that changed. */
export class Scoreboard {
  readonly #lines = new Map<number, { line: StandingsLine; digest: bigint }>();
  #digest: bigint;
  #ranking: Ranking;
  readonly #fresh = new Set<number>();

  constructor(
    readonly layout: StandingsSettings,
    visitorId?: number,
  ) {
    this.#digest = digestOf([layout, visitorId]);
    this.#ranking = new Ranking(layout, [], visitorId);
  }

  /** Depends on what the board holds, and not on how it came to. */
  get revision(): string {
    return this.#digest.toString(36);
  }

  /** The same object until an entry changes. */
  get ranking(): Ranking {
    if (this.#fresh.size === 0) return this.#ranking;
    // The rest is in order already, which the sort makes use of.
    const lines = this.#ranking.lines.filter(({ participant }) => !this.#fresh.has(participant.id));
    for (const id of this.#fresh) {
      const held = this.#lines.get(id);
      if (held) lines.push(held.line);
    }
    this.#fresh.clear();
    this.#ranking = new Ranking(this.layout, lines.sort(listingOrder(this.layout)), this.#ranking.visitorId);
    return this.#ranking;
  }

  /** No entry takes the participant off the board. */
  set(participantId: number, entry: ParticipantRuns | undefined): void {
    const before = this.#lines.get(participantId)?.digest ?? 0n;
    const digest = entry ? digestOf(entry) : 0n;
    if (digest === before) return;
    this.#digest ^= before ^ digest;
    this.#fresh.add(participantId);
    if (entry) this.#lines.set(participantId, { line: lineOf(this.layout, entry), digest });
    else this.#lines.delete(participantId);
  }
}
