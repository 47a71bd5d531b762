import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { feedTooLarge } from "../../feeds/lines.js";
import { type Feed, readFeed } from "../../feeds/read.js";
import { type Actor, demand } from "../../rules/accounts/access.js";
import { type Contest, DEFAULT_SETTINGS } from "../../rules/contests/contest.js";
import { frozenFromMs } from "../../rules/contests/phase.js";
import { FEED_LIMITS } from "../../rules/contests/record.js";
import { DAY_MS } from "../../rules/durations.js";
import { type Message, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { isSlug } from "../../rules/slugs.js";
import {
  contestById,
  contestBySlug,
  insertContest,
  setThawedAt,
  updateContest,
} from "../../store/contests/contests.js";
import { replaceRecord } from "../../store/contests/records.js";
import type { Confirmable } from "../confirming.js";
import { audit } from "../operations/audit.js";
import type { Site } from "../site.js";
import { contestChanged } from "./changed.js";
import { guardContest } from "./consequences.js";
import { type ChosenProblem, saveLineUp } from "./line-up.js";

interface FeedRequest extends Confirmable {
  /** A file's path, or its bytes. */
  readonly feed: string | AsyncIterable<Buffer>;
  readonly slug: string;
  /** Problems of this site to attach, each as `LABEL=SLUG`. */
  readonly problems?: readonly string[];
}

interface FeedReport {
  readonly slug: string;
  readonly title: string;
  /** It replaced an earlier import. */
  readonly refreshed: boolean;
  readonly teams: number;
  readonly problems: number;
  readonly submissions: number;
  readonly notes: readonly Message[];
}

export function summaryOfFeed({ refreshed, notes: _, ...values }: FeedReport): Message {
  return message(refreshed ? "feed.refreshed" : "feed.imported", values);
}

async function chunksOf(feed: FeedRequest["feed"]): Promise<AsyncIterable<Buffer>> {
  if (typeof feed !== "string") return feed;
  const file = await stat(feed);
  if (file.isDirectory()) throw new Refusal("invalid", "feed.error.folder", { path: feed });
  if (file.size > FEED_LIMITS.bytes) throw feedTooLarge();
  return createReadStream(feed);
}

function recordedContest(site: Site, slug: string): Contest | undefined {
  const contest = contestBySlug(site.db, slug);
  if (contest && !contest.recorded) throw new Refusal("conflict", "feed.error.heldHere", { slug });
  return contest;
}

/** What the feed does not say stays as staff set it. Gives the contest's id. */
function saveSettings({ db }: Site, slug: string, { settings }: Feed, former?: Contest): number {
  const told = { ...settings, slug, title: settings.title || slug };
  if (!former) return insertContest(db, { ...DEFAULT_SETTINGS, ...told }, true);
  const { id, thawedAt: _thawedAt, recorded: _recorded, overAt: _overAt, ...kept } = former;
  updateContest(db, id, { ...kept, ...told });
  return id;
}

/** A feed is often saved before the thaw, so one that is still frozen is believed only for a day after the end. */
function awaitsReveal(contest: Contest, feed: Feed, now: number): boolean {
  return feed.frozen && frozenFromMs(contest) !== undefined && now < contest.overAt + DAY_MS;
}

function choiceOf(pair: string): ChosenProblem {
  const [label, slug] = pair.split("=").map((part) => part.trim());
  if (!label || !slug) throw new Refusal("invalid", "feed.error.badPair", { pair });
  return { label, slug };
}

/** Makes or refreshes a recorded contest, wholly or not at all. */
export async function importFeed(site: Site, actor: Actor, request: FeedRequest): Promise<FeedReport> {
  demand(actor, "instructor");
  const slug = request.slug.trim().toLowerCase();
  if (!isSlug(slug)) throw new Refusal("invalid", "problem.badSlug");
  const choices = (request.problems ?? []).map(choiceOf);
  // Refuse before reading a large file, and again under the lock.
  recordedContest(site, slug);
  const feed = await readFeed(await chunksOf(request.feed));
  const { contest, refreshed, held } = site.db.transaction(() => {
    const former = recordedContest(site, slug);
    const confirmOutcome = guardContest(site, request, former?.id);
    const id = saveSettings(site, slug, feed, former);
    replaceRecord(site.db, id, feed);
    const contest = contestById(site.db, id);
    saveLineUp(site, actor, contest, choices);
    confirmOutcome(id);
    const held = awaitsReveal(contest, feed, site.now());
    if (contest.overAt <= site.now() && !held) setThawedAt(site.db, id, contest.thawedAt ?? site.now());
    audit(site, actor, message("feed.audit", { slug }));
    return { contest, refreshed: former !== undefined, held };
  });
  contestChanged(site, contest.id);
  const { teams, problems, runs } = feed;
  const notes = held ? [...feed.notes, message("feed.note.frozen")] : feed.notes;
  const counts = { teams: teams.length, problems: problems.length, submissions: runs.length };
  return { slug, title: contest.title, refreshed, ...counts, notes };
}
