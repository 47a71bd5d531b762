// Importing 500 students over HTTP, and the longest that another request waits meanwhile.
import { formData } from "../support/client.js";
import { withServer } from "./support/server.js";

const STUDENTS = 500;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export default function measure() {
  return withServer(async ({ url, assay }) => {
    assay(["user", "add", "teacher1", "--role", "instructor"], "a long password");
    assay(["course", "create", "large", "--instructor", "teacher1"]);
    const headers = { Authorization: `Bearer ${assay(["token", "create", "teacher1"]).trim()}` };
    const rows = Array.from(
      { length: STUDENTS },
      (_, n) => `${20260000 + n},Student ${n},s${n}@school.example`,
    );
    const body = formData({}, { "class.csv": ["Student number,Name,Email", ...rows].join("\r\n") });
    let finished = false;
    const importing = timed(async () => {
      const response = await fetch(`${url}/api/v1/courses/large/roster`, { method: "POST", headers, body });
      const reply = await response.json();
      if (reply.students?.filter(({ code }) => code).length !== STUDENTS)
        throw new Error(JSON.stringify(reply));
    }).finally(() => {
      finished = true;
    });
    const waits = [];
    while (!finished) waits.push(await timed(async () => (await fetch(`${url}/healthz`)).text()));
    return [
      { name: `import a roster of ${STUDENTS}`, measured: await importing, unit: "ms", target: 5000 },
      {
        name: "longest wait of another request meanwhile",
        measured: Math.max(...waits),
        unit: "ms",
        target: 500,
      },
    ];
  });
}
