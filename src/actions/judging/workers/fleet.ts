import { hostname } from "node:os";
import type { Logger } from "pino";
import { digestOf } from "../../../blobs/blobs.js";
import type { LanguageStatus } from "../../../languages/types.js";
import { BEAT_MS } from "../../../queue/beats.js";
import type { Beat, Welcome } from "../../../queue/protocol.js";
import { openRedis } from "../../../queue/redis.js";
import type { Switchboard } from "../../../queue/switchboard.js";
import { VERSION } from "../../../resources/paths.js";
import type { Database } from "../../../store/database.js";
import { saveWorkerLanguage, workerLanguages } from "../../../store/judging/workers.js";
import type { Events } from "../../events.js";
import { type Errand, RemoteJudge } from "./remote-judge.js";

/** A remote judge, as it last reported. */
interface WorkerStatus {
  readonly name: string;
  readonly languages: readonly string[];
  readonly judges: number;
  /** How many jobs it holds. */
  readonly busy: number;
  readonly seenAt: number;
}

interface FleetStatus {
  /** Whether Redis answers. */
  readonly connected: boolean;
  readonly workers: readonly WorkerStatus[];
}

/** What a fleet needs of its site. */
interface Home {
  readonly dataFolder: string;
  readonly db: Database;
  readonly events: Events;
  readonly log: Logger;
  readonly now: () => number;
}

/** A site's remote judges. */
export class Fleet {
  readonly #workers = new Map<string, RemoteJudge>();
  readonly #refused = new Set<string>();
  #board?: Switchboard;
  #ageing?: NodeJS.Timeout;
  /** Tests shorten it before a worker comes. */
  beatMs = BEAT_MS;
  /** Those that workers have or had. */
  languages: readonly LanguageStatus[] = [];

  /** Settles without waiting for Redis. */
  async connect(site: Home, url: string): Promise<void> {
    const { Switchboard } = await import("../../../queue/switchboard.js");
    const prefix = `assay-${digestOf(`${hostname()}:${site.dataFolder}`).slice(0, 16)}`;
    this.languages = workerLanguages(site.db);
    const board = new Switchboard(await openRedis(url), prefix, site.log, (notice) => {
      if (notice.type === "beat") this.#hearBeat(site, board, notice);
      else if (notice.type === "left") this.#drop(notice.id);
      else for (const worker of this.#workers.values()) worker.hear(notice);
    });
    this.#board = board;
    this.#age(site);
  }

  #age(site: Home): void {
    for (const [id, worker] of this.#workers) {
      if (worker.age()) continue;
      site.log.warn({ worker: worker.latest.name }, "a worker went silent");
      this.#drop(id);
    }
    this.#ageing = setTimeout(() => this.#age(site), this.beatMs);
  }

  #hearBeat(site: Home, board: Switchboard, beat: Beat): void {
    const { id, name, version } = beat;
    if (version !== VERSION) {
      if (!this.#refused.has(id))
        site.log.warn({ worker: name, version }, "a worker of another release gets no jobs");
      this.#refused.add(id);
      return;
    }
    const known = this.#workers.get(id);
    const worker = known ?? new RemoteJudge(beat, (ticket) => board.send(id, ticket));
    worker.hearBeat(beat, site.now());
    if (known) return;
    this.#workers.set(id, worker);
    site.events.publish("jobs");
    for (const language of beat.languages) saveWorkerLanguage(site.db, language);
    this.languages = workerLanguages(site.db);
  }

  #drop(id: string): void {
    this.#workers.get(id)?.abandon();
    this.#workers.delete(id);
    this.#board?.forget(id);
  }

  /** Those that can be given a job now, the least busy first. */
  ready(): RemoteJudge[] {
    const workers = this.#board?.connected ? [...this.#workers.values()] : [];
    return workers.filter(({ takesJobs }) => takesJobs).sort((a, b) => a.errands.size - b.errands.size);
  }

  /** The languages of the workers that are there now, each with its libraries. */
  stock(): Beat["languages"] {
    return [...this.#workers.values()].flatMap(({ latest }) => latest.languages);
  }

  errand(ticket: string): Errand | undefined {
    return [...this.#workers.values()].find(({ errands }) => errands.has(ticket))?.errands.get(ticket);
  }

  /** Undefined without Redis. */
  welcome(): Welcome | undefined {
    const board = this.#board;
    return (
      board && { version: VERSION, prefix: board.prefix, beatMs: this.beatMs, connected: board.connected }
    );
  }

  /** Undefined without Redis. */
  status(): FleetStatus | undefined {
    const workers = [...this.#workers.values()].map(({ latest, languages, errands, seenAt }) => {
      return { name: latest.name, languages, judges: latest.judges, busy: errands.size, seenAt };
    });
    return this.#board && { connected: this.#board.connected, workers };
  }

  close(): void {
    clearTimeout(this.#ageing);
    for (const id of this.#workers.keys()) this.#drop(id);
    this.#board?.close();
  }
}
