import { LRUCache } from "lru-cache";
import { Scoreboard } from "../../rules/contests/board.js";
import type { Contest, Participant } from "../../rules/contests/contest.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import { inOrderMade, type ParticipantRuns, type StandingsSettings } from "../../rules/contests/lines.js";
import { windowOf } from "../../rules/contests/phase.js";
import type { Run } from "../../rules/contests/run.js";
import { type StandingsView, seenIn } from "../../rules/contests/views.js";
import { contestById, problemsOfContest } from "../../store/contests/contests.js";
import { findParticipant, participantsOf } from "../../store/contests/participants.js";
import { runsOf, standingsChangesSince } from "../../store/contests/standings.js";
import type { Database } from "../../store/database.js";

/** Over all of a contest's boards. Each virtual participant has one. */
const MOST_LINES = 50_000;

interface Watched {
  readonly board: Scoreboard;
  /** The participants that changed since the board was last read. */
  readonly stale: Set<number>;
  untilMs?: number;
}

/** Those made in the participant's time, oldest first. */
export function countedRuns(db: Database, contest: Contest, participant: Participant): Run[] {
  const { startsAt, endsAt } = windowOf(contest, participant);
  return runsOf(db, participant.id, { startsAt, withGroups: FORMATS[contest.scoring].readsGroups })
    .filter(({ elapsedMs }) => elapsedMs >= 0 && elapsedMs < endsAt - startsAt)
    .sort(inOrderMade);
}

/** One contest's runs in memory, and a board of them for each view that is being watched. */
export class LiveStandings {
  readonly layout: StandingsSettings;
  readonly entries = new Map<number, ParticipantRuns>();
  readonly #db: Database;
  readonly #contest: Contest;
  readonly #boards = new LRUCache<string, Watched>({ maxSize: MOST_LINES });
  #revision: number;

  constructor(db: Database, contestId: number) {
    this.#db = db;
    // Read first, so that what another process writes meanwhile is read again next time.
    this.#revision = standingsChangesSince(db, contestId, 0).at(-1)?.revision ?? 0;
    this.#contest = contestById(db, contestId);
    const { scoring, penaltyMinutes } = this.#contest;
    const problems = problemsOfContest(db, contestId).map(({ id, label }) => ({ id, label }));
    this.layout = { scoring, penaltyMinutes, problems };
    for (const participant of participantsOf(db, contestId)) this.#load(participant);
  }

  /** Reads the participants that changed. False if the contest itself did, and all must be read anew. */
  catchUp(): boolean {
    for (const { revision, participantId } of standingsChangesSince(
      this.#db,
      this.#contest.id,
      this.#revision,
    )) {
      if (participantId === null) return false;
      const participant = findParticipant(this.#db, participantId);
      if (participant) this.#load(participant);
      else this.entries.delete(participantId);
      for (const { stale } of this.#boards.values()) stale.add(participantId);
      this.#revision = revision;
    }
    return true;
  }

  boardOf(view: StandingsView): Scoreboard {
    const { kind, upcoming, hiddenFromMs, sealed, visitorId, untilMs } = view;
    const key = [kind, upcoming, hiddenFromMs, sealed, visitorId].join();
    const watched = this.#boards.get(key) ?? this.#watch(key, view);
    if (watched.untilMs !== untilMs) this.#moveClock(watched, untilMs);
    for (const id of watched.stale) {
      const entry = this.entries.get(id);
      watched.board.set(id, entry && seenIn(view, entry));
    }
    watched.stale.clear();
    return watched.board;
  }

  #watch(key: string, { upcoming, visitorId, untilMs }: StandingsView): Watched {
    const board = new Scoreboard(upcoming ? { ...this.layout, problems: [] } : this.layout, visitorId);
    const watched = { board, stale: new Set(this.entries.keys()), untilMs };
    this.#boards.set(key, watched, { size: Math.min(MOST_LINES / 4, this.entries.size + 100) });
    return watched;
  }

  #moveClock(watched: Watched, untilMs: number | undefined): void {
    const [before, after] = [watched.untilMs ?? Infinity, untilMs ?? Infinity];
    for (const [id, { runs }] of this.entries)
      if (runs.some(({ elapsedMs }) => elapsedMs <= before !== elapsedMs <= after)) watched.stale.add(id);
    watched.untilMs = untilMs;
  }

  #load(participant: Participant): void {
    const runs = countedRuns(this.#db, this.#contest, participant);
    this.entries.set(participant.id, { participant, runs });
  }
}
