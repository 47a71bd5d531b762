import { type Actor, demand } from "../../../rules/accounts/access.js";
import { checkedNickname, freshNickname } from "../../../rules/accounts/public-names.js";
import { message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import {
  type Presence,
  presenceOf,
  savePresence,
  userByPublicName,
} from "../../../store/accounts/public-names.js";
import { userByName } from "../../../store/accounts/users.js";
import { contestIdsOf } from "../../../store/contests/members.js";
import { contestChanged } from "../../contests/changed.js";
import { ParticipantNames } from "../../contests/people/names.js";
import { audit } from "../../operations/audit.js";
import type { Site } from "../../site.js";
import { findUser } from "../users.js";
import { knowsWho } from "./names.js";

export function readPresence(site: Site, actor: Actor): Presence {
  demand(actor, "student");
  return presenceOf(site.db, actor.id);
}

function published(site: Site, userId: number): Presence {
  for (const id of contestIdsOf(site.db, userId)) contestChanged(site, id);
  site.events.publish("leaderboard");
  return presenceOf(site.db, userId);
}

function freeNickname(site: Site, userId: number, typed: string): string {
  const nickname = checkedNickname(typed);
  const holder = userByPublicName(site.db, nickname);
  if (holder?.id === userId) return nickname;
  const named = userByName(site.db, nickname);
  if (named?.id === userId) throw new Refusal("invalid", "privacy.error.ownName");
  const isRival = contestIdsOf(site.db, userId).some((id) => new ParticipantNames(site.db, id).has(nickname));
  if (holder || named || isRival) throw new Refusal("conflict", "privacy.error.taken", { nickname });
  return nickname;
}

/** Makes both changes or neither. */
export function changePresence(
  site: Site,
  actor: Actor,
  change: { readonly nickname?: string; readonly unlisted?: boolean },
): Presence {
  demand(actor, "student");
  site.db.transaction(() => {
    let { nickname, unlisted } = presenceOf(site.db, actor.id);
    if (change.nickname !== undefined && change.nickname !== nickname) {
      if (nickname === null) throw new Refusal("conflict", "privacy.error.noNickname");
      nickname = freeNickname(site, actor.id, change.nickname);
    }
    savePresence(site.db, actor.id, { nickname, unlisted: change.unlisted ?? unlisted });
  });
  return published(site, actor.id);
}

/** Generates a new one, also for an account that had none. */
export function resetNickname(site: Site, actor: Actor, name: string): Presence {
  demand(actor, "instructor");
  const { id } = site.db.transaction(() => {
    const user = findUser(site, actor, name);
    if (!knowsWho(site, actor, user)) throw new Refusal("forbidden", "privacy.error.notYours");
    savePresence(site.db, user.id, { ...presenceOf(site.db, user.id), nickname: freshNickname() });
    audit(site, actor, message("privacy.audit.reset", { username: user.username }));
    return user;
  });
  return published(site, id);
}

/** For staff. */
export function presenceOfUser(site: Site, actor: Actor, name: string): Presence | undefined {
  const user = findUser(site, actor, name);
  return knowsWho(site, actor, user) ? presenceOf(site.db, user.id) : undefined;
}
