import { type Actor, isStaff } from "../rules/accounts/access.js";
import { hasCourseRole } from "../rules/courses/course.js";
import { ownersOf } from "../store/contests/withholding.js";
import { hasWaitingProgram } from "../store/judging/queue.js";
import { roleIn } from "./courses/find.js";
import { mayOversee } from "./courses/oversight.js";
import type { Site } from "./site.js";

const PUBLIC_KINDS = ["leaderboard", "problems", "contest", "news", "standings"];

function isPublic(topic: string): boolean {
  return PUBLIC_KINDS.includes(topic.split(":")[0] ?? "");
}

function mayHear(site: Site, actor: Actor, topic: string): boolean {
  const [kind = "", subject] = topic.split(":");
  const id = Number(subject);
  if (isPublic(topic)) return true;
  if (!actor) return false;
  if (kind === "student") return id === actor.id;
  if (kind === "grades") return hasCourseRole(roleIn(site, actor, id), "assistant");
  if (kind === "course") return roleIn(site, actor, id) !== undefined;
  if (kind !== "submission") return isStaff(actor);
  return ownersOf(site.db, id).includes(actor.id) || mayOversee(site, actor, { id });
}

/**
 * Calls `notify` on each change that the actor may know of, and at once if they may have missed one from the time
 * `since`. A topic that is not theirs stays silent, as one that does not exist would. Returns the function that stops.
 */
export function listen(
  site: Site,
  actor: Actor,
  { topics, since }: { topics: readonly string[]; since: number },
  notify: (isPublic: boolean) => void,
): () => void {
  const allowed = topics.filter((topic) => mayHear(site, actor, topic));
  const subscriptions = allowed.map((topic) => {
    const toAll = isPublic(topic);
    return site.events.subscribe(topic, (audience) => {
      const isAddressed = !audience || isStaff(actor) || (actor && audience.includes(actor.id));
      // A stream outlasts a place in a course.
      if (isAddressed && (toAll || mayHear(site, actor, topic))) notify(toAll);
    });
  });
  for (const topic of allowed) if (site.events.mayHaveChanged(topic, actor, since)) notify(isPublic(topic));
  return (): void => {
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}

export function judgesAreBehind(site: Site): boolean {
  return hasWaitingProgram(site.db, site.now());
}
