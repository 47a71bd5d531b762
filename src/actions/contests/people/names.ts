import type { Participant } from "../../../rules/contests/contest.js";
import { checkedName, nameKey } from "../../../rules/contests/entrants.js";
import { Refusal } from "../../../rules/refusal.js";
import { presenceOf, userByPublicName } from "../../../store/accounts/public-names.js";
import { participantsOf } from "../../../store/contests/participants.js";
import type { Database } from "../../../store/database.js";

/** Keeps one contest's participants from passing for each other. It lives for one transaction. */
export class ParticipantNames {
  readonly #db: Database;
  readonly #taken: Set<string>;

  /** `renamed` may keep its name in another spelling. */
  constructor(db: Database, contestId: number, renamed?: Participant) {
    const others = participantsOf(db, contestId).filter(({ id }) => id !== renamed?.id);
    this.#db = db;
    this.#taken = new Set(others.flatMap(({ key, name }) => [nameKey(key), nameKey(name)]));
  }

  has(name: string): boolean {
    return this.#taken.has(nameKey(name));
  }

  /** No team takes an account's public name, since its owner may yet join alone. */
  claimForTeam(typed: string): string {
    const name = checkedName(typed);
    if (this.has(name)) throw new Refusal("conflict", "people.error.nameTaken", { name });
    if (userByPublicName(this.#db, nameKey(name)))
      throw new Refusal("conflict", "people.error.nameOfAccount", { name });
    this.#taken.add(nameKey(name));
    return name;
  }

  /** It fails only for an account that is younger than a team of its name. */
  claimForPerson(userId: number): void {
    const name = presenceOf(this.#db, userId).publicName;
    if (this.has(name)) throw new Refusal("conflict", "people.error.nameOfTeam", { name });
    this.#taken.add(nameKey(name));
  }
}
