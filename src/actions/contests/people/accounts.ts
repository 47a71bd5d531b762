import type { Actor } from "../../../rules/accounts/access.js";
import { newPasswords } from "../../../rules/accounts/passwords.js";
import { checkedUsername } from "../../../rules/accounts/usernames.js";
import {
  checkedName,
  linesOf,
  numberedNames,
  type PastedLine,
  PEOPLE_LIMITS,
} from "../../../rules/contests/entrants.js";
import { Refusal } from "../../../rules/refusal.js";
import { clearFailures } from "../../../store/accounts/sign-in-failures.js";
import { insertUser, userByName } from "../../../store/accounts/users.js";
import {
  insertMember,
  insertParticipant,
  type NewParticipant,
} from "../../../store/contests/participants.js";
import { present } from "../../../store/database.js";
import type { Site } from "../../site.js";
import { managedContest } from "../find.js";
import { mapLines } from "./lists.js";
import { changePeople, checkTakesEntrants } from "./manage.js";
import { ParticipantNames } from "./names.js";

export const DEFAULT_PREFIX = "team";

/** Either `count`, or `teams`: a name on each line, and after a tab its organization. */
interface AccountOrder {
  readonly prefix: string;
  readonly count?: number;
  readonly teams?: string;
}

/** The only copy of its password. */
export interface Slip {
  readonly username: string;
  readonly password: string;
  readonly name: string | null;
}

function sizeOf({ count, teams = "" }: AccountOrder): { size: number; lines: PastedLine[] } {
  const lines = teams.trim() ? linesOf(teams) : [];
  if ((count === undefined) === (lines.length === 0))
    throw new Refusal("invalid", "people.accounts.countOrTeams");
  const size = count ?? lines.length;
  const most = PEOPLE_LIMITS.accounts;
  if (!Number.isInteger(size) || size < 1 || size > most)
    throw new Refusal("invalid", "people.accounts.range", { most });
  return { size, lines };
}

function teamOn(text: string, names: ParticipantNames): NewParticipant {
  const [name = "", organization] = text.split("\t");
  return {
    teamName: names.claimForTeam(name),
    organization: organization?.trim() ? checkedName(organization) : null,
  };
}

/** Makes student accounts and enters each in the contest: all of them or none. */
export async function generateAccounts(
  site: Site,
  actor: Actor,
  slug: string,
  order: AccountOrder,
  disconnected?: AbortSignal,
): Promise<Slip[]> {
  checkTakesEntrants(site, managedContest(site, actor, slug).contest);
  const { size, lines } = sizeOf(order);
  const prefix = checkedUsername(order.prefix);
  const passwords = await newPasswords(size);
  // After a second click or a closed tab, nobody would see the passwords.
  disconnected?.throwIfAborted();
  const { db } = site;
  return changePeople(site, actor, slug, (contest, record) => {
    const names = new ParticipantNames(db, contest.id);
    const teams = mapLines(lines, (text) => teamOn(text, names));
    const usernames = numberedNames(
      prefix,
      size,
      (name) => names.has(name) || userByName(db, name) !== undefined,
    );
    record("people.audit.generated", { count: size, first: present(usernames[0]) });
    return passwords.map(({ password, passwordHash }, index) => {
      const username = checkedUsername(present(usernames[index]));
      const userId = insertUser(db, { username, role: "student", passwordHash, now: site.now() });
      clearFailures(db, username);
      insertMember(db, insertParticipant(db, contest.id, teams[index] ?? {}), userId);
      return { username, password, name: teams[index]?.teamName ?? null };
    });
  });
}
