// 500 students type without a pause, so each page saves a 3 KB program every five seconds.
import { scryptSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Database } from "../../dist/src/store/database.js";
import { insertUser } from "../../dist/src/store/users.js";
import { Client } from "../support/client.js";
import { withServer } from "./support/server.js";

const STUDENTS = Array.from({ length: 500 }, (_, index) => `typist${index}`);
const GAP_MS = 5000;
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
    const saves = pages.flatMap(({ client, token }, place) =>
      Array.from({ length: ROUNDS }, async (_, serial) => {
        await sleep((serial + place / pages.length) * GAP_MS);
        const change = {
          name: "source:cpp",
          text: PROGRAM + serial,
          writer: "page",
          serial,
          base: "",
          apart: false,
        };
        const body = new URLSearchParams({ _csrf: token, _changes: JSON.stringify([change]) });
        return (await client.get(path, {}, { method: "POST", body })).status;
      }),
    );
    const failed = (await Promise.all(saves)).filter((status) => status !== 200).length;
    const spentMs = busyMs(pid) - before;
    return [
      { name: "drafts, failed saves", measured: failed, unit: "", target: 0 },
      { name: "drafts, the server's time for a save", measured: spentMs / saves.length, unit: "ms" },
      {
        name: "drafts, share of the server's thread",
        measured: (100 * spentMs) / (ROUNDS * GAP_MS),
        unit: "%",
        target: 25,
      },
    ];
  }, addStudents);
}
