import type { Actor } from "../../rules/accounts/access.js";
import type { ContestProblem } from "../../rules/contests/contest.js";
import { problemsOfContest } from "../../store/contests/contests.js";
import { problemById } from "../../store/problems/problems.js";
import { problemFor } from "../problems/problem-for.js";
import type { Site } from "../site.js";
import type { Visit } from "./find.js";

/** The problems that the actor may know of. Before the start, even a published one's place here is a secret. */
export function contestProblemsFor(site: Site, actor: Actor, visit: Visit): ContestProblem[] {
  if (!visit.manages && visit.phase === "upcoming") return [];
  return problemsOfContest(site.db, visit.contest.id).filter(
    ({ problemId }) => problemId === null || problemFor(site, actor, problemById(site.db, problemId)),
  );
}
