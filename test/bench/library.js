// The problem list of a site with 3,000 problems, against that of one with 300. Both stores are filled by SQL.
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createToken } from "../../dist/src/actions/accounts/tokens.js";
import { startServer } from "../../dist/src/cli/server.js";
import { openSite } from "../../dist/src/cli/site.js";
import { OPERATOR } from "../../dist/src/rules/accounts/access.js";
import { hashPassword } from "../../dist/src/rules/accounts/passwords.js";
import { insertUser } from "../../dist/src/store/accounts/users.js";
import { Client } from "../support/client.js";

const PASSWORD = "a long password";
const STUDENTS = 30;
const WARM_ROUNDS = 15;
const ROUNDS = 25;

/** Every search and filter fills a page on both sites, so that both draw as many rows. */
const READS = [
  ["home page, a visitor", "visitor", "/"],
  ["home page, a student", "student", "/"],
  ["home page, an instructor", "instructor", "/"],
  ["page by difficulty", "student", "/?sort=-difficulty&page=3"],
  ["page by title", "student", "/?sort=title"],
  ["page by two tags and a source", "student", "/?tag=even&tag=all&source=olympiad"],
  ["page, searching for a word in a fifth of the statements", "student", "/?search=word3"],
  ["page, searching in Chinese", "student", "/?search=动态规划"],
  ["page, searching for a word in every statement", "student", "/?search=integer"],
  ["API list", "student", "/api/v1/problems"],
  ["API by solvers", "student", "/api/v1/problems?sort=-solved"],
  [
    "API, searching for a word in a fifth of the statements",
    "student",
    "/api/v1/problems?search=word3&limit=50",
  ],
  ["API, searching for a word in every statement", "student", "/api/v1/problems?search=integer"],
];

/** A tenth are drafts, and a tenth are private to the course. Each student has tried a tenth of the problems. */
const filling = (count) => `
  INSERT INTO courses (id, slug, title, time_zone, leaderboard) VALUES (1, 'course', 'Course', 'UTC', 'nicknames');
  INSERT INTO enrolments (course_id, user_id, role) SELECT 1, id, role FROM users;
  WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ${count})
  INSERT INTO problems (slug, origin, hidden, course_id, difficulty, title_json, tags_json, content_json,
      materials_json, package_json, edits_json)
    SELECT 'p' || n, 'import', n % 10 = 0, iif(n % 10 = 1, 1, NULL), iif(n % 3, n % 10 + 1, NULL),
      json_object('en', 'Problem ' || (n * 7919 % 10007)), json_array('all', iif(n % 2, 'odd', 'even'), 'topic' || (n % 37)),
      json_object('source', 'Olympiad ' || (n / 6), 'statement', json_object('markdown', json_object(
        'en', replace(hex(zeroblob(20)), '00', 'Read an integer and print the answer. ') || 'word' || (n % 5),
        'zh-Hant', iif(n % 4 = 3, '用動態規劃求解。', '求最短路徑。')))), '{}', '{}', '{}'
    FROM counted;
  INSERT INTO submissions (user_id, problem_id, kind, created_at, work_json)
    SELECT users.id, problems.id, 'program', 0, '{}' FROM users, problems
    WHERE role = 'student' AND (problems.id + users.id % 5) % 10 = 3;
  INSERT INTO best_scores SELECT user_id, problem_id, id, iif(id % 7 < 4, 100, 40) FROM submissions`;

async function siteWith(count, passwordHash) {
  const folder = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const site = openSite(folder, { packageFolders: [], judges: 0, runner: { only: [] } });
  const server = await startServer(site, { host: "127.0.0.1", port: 0 });
  await server.ready;
  const { db } = site;
  db.transaction(() => {
    const add = (username, role) => insertUser(db, { username, role, passwordHash, now: 0 });
    for (const role of ["student", "instructor"]) add(role, role);
    for (let index = 1; index < STUDENTS; index++) add(`student${index}`, "student");
    for (const sql of filling(count).split(";")) db.run(sql);
  });
  const url = `http://127.0.0.1:${server.port}`;
  const headers = { visitor: {} };
  for (const username of ["student", "instructor"]) {
    const { cookies } = await new Client(url, { account: { username }, password: PASSWORD }).signIn();
    headers[username] = { cookie: [...cookies.values()].join("; ") };
  }
  const { token } = createToken(site, OPERATOR, { username: "student", label: "bench" });
  return {
    /** In processor time, which other programs disturb less. A score changes first, as on a busy site. */
    async time(reader, path) {
      db.unflushedTransaction(() =>
        db.run("UPDATE best_scores SET score = 140 - score WHERE user_id = 3 AND problem_id = 10"),
      );
      const sent = path.startsWith("/api") ? { authorization: `Bearer ${token}` } : headers[reader];
      const start = process.cpuUsage();
      const status = await new Promise((resolve, reject) =>
        get(url + encodeURI(path), { headers: sent }, (response) =>
          response.resume().on("end", () => resolve(response.statusCode)),
        ).on("error", reject),
      );
      if (status !== 200) throw new Error(`${path} gave ${status}`);
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1000;
    },
    async close() {
      await server.stop();
      await site.close();
      rmSync(folder, { recursive: true });
    },
  };
}

const median = (times) => times.sort((one, other) => one - other)[times.length >> 1];

export default async function measure() {
  const passwordHash = await hashPassword(PASSWORD);
  const sites = [await siteWith(3000, passwordHash), await siteWith(300, passwordHash)];
  try {
    const times = READS.map(() => [[], []]);
    for (let round = 0; round < WARM_ROUNDS + ROUNDS; round++)
      for (const [read, [, reader, path]] of READS.entries())
        for (const [index, site] of sites.entries()) times[read][index].push(await site.time(reader, path));
    return READS.map(([name], read) => {
      const [measured, baseline] = times[read].map((all) => median(all.slice(WARM_ROUNDS)));
      return { name: `3,000 problems: ${name}`, measured, baseline, unit: "ms", target: 2 };
    });
  } finally {
    for (const site of sites) await site.close();
  }
}
