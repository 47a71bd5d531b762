// 500 students type without a pause, so each page saves a 3 KB program every ten seconds.
// The saves are sent one after another, and the server's processor time is set against the time that they stand for.
import { scryptSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { insertUser } from "../../dist/src/store/accounts/users.js";
import { Database } from "../../dist/src/store/database.js";
import { Client } from "../support/client.js";
import { withServer } from "./support/server.js";

const STUDENTS = Array.from({ length: 500 }, (_, index) => `typist${index}`);
const GAP_MS = 10_000;
const ROUNDS = 4;
const PASSWORD = "a long password";
const PROGRAM = "for (int i = 0; i < n; i++) {}\n".repeat(100);

function addStudents(data) {
  const passwordHash = `scrypt$16$8$1$salt$${scryptSync(PASSWORD, "salt", 32, { N: 16 }).toString("hex")}`;
  const db = new Database(join(data, "assay.db"));
  db.transaction(() => {
    for (const username of STUDENTS) insertUser(db, { username, role: "student", passwordHash, now: 0 });
  });
  db.close();
}

/** The time that the server's main thread has run. */
const busyMs = (pid) => readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0] / 1e6;

export default function measure() {
  return withServer(async ({ url, api, pid }) => {
    const path = `/problems/${(await api("GET", "/problems")).problems[0].slug}/drafts/sync`;
    const pages = [];
    for (const username of STUDENTS) {
      const client = await new Client(url, { account: { username }, password: PASSWORD }).signIn();
      pages.push({ client, token: JSON.parse((await client.get(path)).text).token });
    }
    const before = busyMs(pid);
    const statuses = [];
    for (let serial = 0; serial < ROUNDS; serial++) {
      const change = {
        name: "source:cpp",
        text: PROGRAM + serial,
        writer: "page",
        serial,
        base: "",
        apart: false,
      };
      for (const { client, token } of pages) {
        const body = new URLSearchParams({ _csrf: token, _changes: JSON.stringify([change]) });
        statuses.push((await client.get(path, {}, { method: "POST", body })).status);
      }
    }
    const failed = statuses.filter((status) => status !== 200).length;
    const spentMs = busyMs(pid) - before;
    return [
      { name: "drafts, failed saves", measured: failed, unit: "", target: 0 },
      { name: "drafts, the server's time for a save", measured: spentMs / statuses.length, unit: "ms" },
      {
        name: "drafts, share of the server's thread",
        measured: (100 * spentMs) / (ROUNDS * GAP_MS),
        unit: "%",
        target: 25,
      },
    ];
  }, addStudents);
}
