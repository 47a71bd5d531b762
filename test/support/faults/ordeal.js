// Kills the server, supervisors and pool threads at random moments while students submit, then audits what is left.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createToken } from "../../../dist/src/actions/accounts/tokens.js";
import { createUser } from "../../../dist/src/actions/accounts/users.js";
import { withSite } from "../../../dist/src/cli/site.js";
import { Random } from "../../../dist/src/kit/random.js";
import { OPERATOR } from "../../../dist/src/rules/accounts/access.js";
import { Client } from "../client.js";
import { descendants, livingProcess } from "../processes.js";
import { TOOL_CACHE } from "../tool-cache.js";
import { keepSubmitting } from "./students.js";

const PATIENCE_MS = 60_000;

async function until(check) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await check()) && Date.now() < deadline) await sleep(20);
}

class Victim {
  /** Every process that was seen below a server that was then killed. */
  orphans = [];
  deadPids = [];
  port = 0;

  constructor(dataFolder) {
    this.dataFolder = dataFolder;
    this.temporary = join(dataFolder, "temporary");
    mkdirSync(this.temporary);
  }

  async start() {
    const env = { ...process.env, TMPDIR: this.temporary };
    const options = { env, execArgv: [], stdio: ["ignore", "ignore", "ignore", "ipc"] };
    this.child = fork(
      new URL("server.js", import.meta.url),
      [this.dataFolder, this.port, TOOL_CACHE],
      options,
    );
    this.exited = once(this.child, "exit");
    ({ port: this.port } = await this.#reply());
  }

  async #reply() {
    const [reply] = await Promise.race([once(this.child, "message"), this.exited]);
    if (!reply || typeof reply !== "object") throw new Error("The server ended by itself");
    return reply;
  }

  async kill() {
    this.orphans.push(...descendants(this.child.pid));
    this.deadPids.push(this.child.pid);
    this.child.kill("SIGKILL");
    await this.exited;
  }

  /** Each way gives whether it found something to kill. */
  ways = {
    server: async () => {
      await this.kill();
      await this.start();
      return true;
    },
    supervisor: (random) => {
      const processes = descendants(this.child.pid);
      const supervisors = processes.filter(({ name }) => name.startsWith("supervisor"));
      if (supervisors.length === 0) return false;
      const { pid } = random.pick(supervisors);
      this.orphans.push(...descendants(pid));
      return livingProcess(pid) !== undefined && process.kill(pid, "SIGKILL");
    },
    thread: async () => {
      this.child.send("kill a thread");
      return (await this.#reply()).hit;
    },
  };
}

function audit(db, acknowledged) {
  const verdictsOf = (id) =>
    db
      .all("SELECT verdict FROM results WHERE submission_id = ? AND verdict != 'JE'", id)
      .map(({ verdict }) => verdict);
  const judged = acknowledged.map((sent) => ({ ...sent, found: verdictsOf(sent.id) }));
  return {
    lost: judged.filter(({ found }) => found.length === 0),
    wrong: judged.filter(({ found, verdict }) => found.some((one) => one !== verdict)),
    doubled: db.all(
      `SELECT submission_id AS id FROM results WHERE verdict != 'JE' GROUP BY 1 HAVING count(*) > 1
       UNION ALL
       SELECT min(id) FROM submissions WHERE kind = 'program' GROUP BY work_json HAVING count(*) > 1`,
    ),
    // Stored, though the kill came before the reply.
    unjudged: db.all("SELECT id FROM submissions WHERE result_id IS NULL"),
    miscounted: db.all(
      `SELECT user_id, problem_id, max(score) FROM submissions JOIN results ON results.id = result_id
       GROUP BY 1, 2 HAVING max(score) > 0 EXCEPT SELECT user_id, problem_id, score FROM best_scores`,
    ),
    damage: db.all("PRAGMA integrity_check").filter((row) => row.integrity_check !== "ok"),
  };
}

function straysOf({ orphans, deadPids, dataFolder, temporary }) {
  const ofTheDead = (name) => deadPids.includes(Number.parseInt(name, 10));
  return [
    ...orphans.filter(({ pid, name }) => livingProcess(pid)?.name === name),
    ...readdirSync(join(TOOL_CACHE, "tools", "running")).filter(ofTheDead),
    ...readdirSync(temporary),
    ...readdirSync(dataFolder, { recursive: true }).filter((name) => name.endsWith(".draft")),
  ];
}

/** `faults` has a list for each kind of harm, all empty if nothing went wrong. */
export function undergoOrdeal(dataFolder, { killsOfEach, seed }) {
  return withSite(dataFolder, async (site) => {
    const victim = new Victim(dataFolder);
    await victim.start();
    const done = new AbortController();
    try {
      const url = `http://127.0.0.1:${victim.port}`;
      const enrol = async (username, role) => {
        const account = await createUser(site, OPERATOR, { username, password: "a long password", role });
        return new Client(url, { account, ...createToken(site, OPERATOR, { username, label: "" }) });
      };
      const teacher = await enrol("teacher", "instructor");
      const students = await Promise.all([1, 2, 3].map((n) => enrol(`student${n}`, "student")));
      await until(async () => (await fetch(`${url}/healthz`)).ok);

      const submitting = students.map((one, n) =>
        keepSubmitting(one, new Random(`${seed} ${n}`), done.signal),
      );
      const random = new Random(seed);
      const kills = { server: 0, supervisor: 0, thread: 0 };
      const due = () => Object.keys(kills).filter((way) => kills[way] < killsOfEach);
      while (due().length > 0) {
        await sleep(random.int(0, 700));
        const way = random.pick(due());
        if (await victim.ways[way](random)) kills[way]++;
      }
      // One more, so that there is a restart to time.
      await victim.kill();
      done.abort();
      const sent = await Promise.all(submitting);

      const restartedAt = performance.now();
      await victim.start();
      const isSettled = () => !site.db.get("SELECT 1 FROM judging_jobs");
      await until(isSettled);
      const recoveryMs = performance.now() - restartedAt;
      const givenUp = site.db.all("SELECT id FROM submissions WHERE failed_at IS NOT NULL");
      for (const { id } of givenUp) await teacher.api("POST", `/submissions/${id}/rejudge`);
      await until(() => !site.db.get("SELECT 1 FROM jobs"));
      await until(() => straysOf(victim).length === 0);

      const acknowledged = sent.flatMap((one) => one.acknowledged);
      const faults = {
        ...audit(site.db, acknowledged),
        surprises: sent.flatMap((one) => one.surprises),
        strays: straysOf(victim),
      };
      return { kills, acknowledged: acknowledged.length, givenUp: givenUp.length, recoveryMs, faults };
    } finally {
      done.abort();
      victim.child.disconnect();
      await victim.exited;
    }
  });
}
