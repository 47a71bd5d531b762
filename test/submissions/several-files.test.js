import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { digestsSentBy } from "../../src/store/accounts/privacy/erasure.js";
import { assay } from "../support/cli.js";
import { formData } from "../support/client.js";
import { folderWith } from "../support/folders.js";
import { explained, FIXTURE_PROBLEMS, judged, serve } from "../support/site.js";
import { unzipBuffer, zipBuffer } from "../support/zip.js";

const ADD = "def add(a, b):\n    return a + b\n";
const MAIN = "from adding import add\nprint(add(*map(int, input().split())))\n";
const HEADER = "inline long add(long a, long b) { return a + b; }\n";
const TESTS = {
  "data/sample/1.in": "1 2\n",
  "data/sample/1.ans": "3\n",
  "data/secret/1.in": "5 6\n",
  "data/secret/1.ans": "11\n",
};
const PACKAGES = {
  header: {
    "assay.yaml": "required_files: [Add.h]\n",
    "include/cpp/main.cpp":
      '#include <cstdio>\n#include "Add.h"\nint main() { long a, b; scanf("%ld%ld", &a, &b); printf("%ld\\n", add(a, b)); }\n',
    "starter/cpp/Add.h": "// Write add here.\n",
  },
  driven: {
    "include/python3/__main__.py": "from solution import add\nprint(add(*map(int, input().split())))\n",
  },
};

let served;
let student;
let teacher;
let packages;

beforeAll(async () => {
  const files = Object.entries(PACKAGES).flatMap(([slug, own]) =>
    Object.entries({ "problem.yaml": `name: ${slug}\n`, ...TESTS, ...own }).map(([name, text]) => [
      `${slug}/${name}`,
      text,
    ]),
  );
  packages = folderWith(Object.fromEntries(files));
  served = await serve({ languages: ["cpp", "python3"], packageFolders: [FIXTURE_PROBLEMS, packages] });
  student = await (await served.account()).signIn();
  teacher = await (await served.account("admin")).signIn();
});

const send = (slug, body, client = student) => client.api("POST", `/problems/${slug}/submissions`, body);
const count = () => served.site.db.value("SELECT count(*) FROM submissions");
const boxesOf = ({ text }) =>
  [...text.matchAll(/name="file(?::\d+)?" value="(.*?)".*?<textarea[^>]*>\n(.*?)<\/textarea>/gs)].map(
    (found) => found.slice(1),
  );

describe("several files", () => {
  it("are run, judged, explained, shown, commented on, compared and opened again", async () => {
    const crashing = { "adding.py": "def add(a, b):\n    return [a + b][a // 50]\n", "run.py": MAIN };
    const first = await explained(student, (await send("sum", { files: crashing })).body.id);
    expect(first).toMatchObject({
      language: "python3",
      files: ["run.py", "adding.py"],
      crashSite: { file: "adding.py", line: 2 },
    });

    const files = { "adding.py": ADD, "run.py": MAIN };
    const trial = await student.api("POST", "/problems/sum/runs", { files });
    expect(trial.body.inputs[0].verdict).toBe("AC");
    const { id, verdict } = await judged(student, (await send("sum", { files })).body.id);
    expect(verdict).toBe("AC");
    expect(digestsSentBy(served.site.db, student.account.id)).toHaveLength(3);

    const comment = { file: "adding.py", line: 2, text: "Good." };
    expect((await teacher.api("POST", `/submissions/${id}/comments`, comment)).status).toBe(201);
    expect((await teacher.api("POST", `/submissions/${id}/comments`, { ...comment, line: 3 })).status).toBe(
      422,
    );
    expect((await student.api("GET", `/submissions/${id}/comments`)).body.comments).toMatchObject([comment]);
    expect((await student.get(`/submissions/${id}`)).text).toMatch(
      /<strong>adding\.py.*id="L4".*On line 2.*Good\./s,
    );

    const { changes } = (await student.api("GET", `/submissions/${id}/diff`)).body;
    expect([changes.added, changes.hunks.map(([{ file }]) => file)]).toEqual([1, ["adding.py"]]);
    expect((await student.get(`/submissions/${id}/diff`)).text).toMatch(
      /<strong>adding\.py.*return<\/span> a \+ b/s,
    );
    expect((await student.get(`/submissions/${id}/source?file=adding.py`)).text).toBe(ADD);
    expect(
      Object.keys(await unzipBuffer((await student.get(`/submissions/${id}/source.zip`)).bytes)),
    ).toEqual(["run.py", "adding.py"]);
    expect(boxesOf(await student.get(`/problems/sum?from=${id}`))).toEqual([
      ["run.py", MAIN],
      ["adding.py", ADD],
    ]);

    const own = await unzipBuffer(
      (
        await teacher.get(`/api/v1/users/${student.username}/data.zip`, {
          Authorization: `Bearer ${teacher.token}`,
        })
      ).bytes,
    );
    expect(String(own[`submissions/${id}/source/adding.py`])).toBe(ADD);
    expect(JSON.parse(own["comments.json"])).toMatchObject([comment]);
  });

  it("come in a zip, whose copy of the problem's own file is left out", async () => {
    const zip = await zipBuffer({ "hw/Add.h": HEADER, "hw/main.cpp": "int main() {}" });
    const { body } = await send("header", formData({}, { "hw.zip": zip }));
    expect(body.notes).toEqual([expect.stringContaining("main.cpp")]);
    expect(await judged(student, body.id)).toMatchObject({ verdict: "AC", files: ["Add.h"] });
  });

  it("cost no try and lose nothing if one is misnamed", async () => {
    const before = count();
    const fields = { language: "cpp", file: "add.h", source: "one", "file:1": "b.cpp", "source:1": "two" };
    const page = await student.post("/problems/header/submissions", fields);
    expect([page.status, count(), boxesOf(page)]).toEqual([
      422,
      before,
      [
        ["add.h", "one"],
        ["b.cpp", "two"],
      ],
    ]);
    expect(page.text).toContain("You have add.h, but this problem needs a file named exactly Add.h.");
    expect(boxesOf(await student.get("/problems/header"))).toEqual(boxesOf(page));
  });

  it("are added and removed without JavaScript", async () => {
    const added = await student.post("/problems/sum/files?change=add", {
      language: "python3",
      source: "one",
    });
    expect(boxesOf(added)).toEqual([
      ["main.py", "one"],
      ["", ""],
    ]);
    const fields = { language: "python3", file: "a.py", source: "one", "file:1": "b.py", "source:1": "two" };
    expect(boxesOf(await student.post("/problems/sum/files?change=1", fields))).toEqual([["b.py", "two"]]);
  });

  it("cannot end a driver early from any of them", async () => {
    const files = {
      "solution.py": "import helper\n",
      "helper.py": "print(sum(map(int, input().split())))\nexit(0)\n",
    };
    expect((await judged(student, (await send("driven", { files })).body.id)).verdict).toBe("RE");
  });

  it("are taken from a folder by the commands", async () => {
    const folder = folderWith({
      "hw/solution.py": "from adding import add\n",
      "hw/adding.py": ADD,
      "hw/.git/x.py": "?",
    });
    const env = { ASSAY_SERVER: served.url, ASSAY_TOKEN: student.token };
    for (const args of [
      ["submit", "driven"],
      ["judge", join(packages, "driven")],
    ]) {
      const { stdout } = await assay([...args, folder, "--json"], { env });
      expect(JSON.parse(stdout).verdict).toBe("AC");
    }
  });
});

describe("starter code and languages", () => {
  const startersOf = async (slug) => (await teacher.api("GET", `/problems/${slug}/starters`)).body.starters;

  it("come from a package", async () => {
    expect(await startersOf("header")).toEqual([
      { language: "cpp", written: true, files: [{ name: "Add.h", text: "// Write add here.\n" }] },
    ]);
  });

  it("are set by the instructor, and survive export and import", async () => {
    await teacher.api("POST", "/problems/plain/copy", { slug: "modules" });
    const edit = (part, body) => teacher.api("PATCH", `/problems/modules/edit/${part}`, body);
    const handingIn = { languages: ["python3"], requiredFiles: ["run.py", "adding.py"] };
    expect((await edit("handing-in", handingIn)).body.handingIn).toMatchObject(handingIn);
    expect((await edit("handing-in", { languages: ["cobol"] })).status).toBe(422);
    expect(
      (await edit("starter", { language: "python3", files: { "run.py": MAIN, "__init__.py": "" } })).status,
    ).toBe(200);
    expect((await edit("starter", { language: "python3", source: "x", revision: "old" })).status).toBe(409);
    const files = [
      ["run.py", MAIN],
      ["adding.py", ""],
      ["__init__.py", ""],
    ];
    expect(boxesOf(await teacher.get("/problems/modules"))).toEqual(files);
    expect((await send("modules", { language: "cpp", source: "x" }, teacher)).status).toBe(422);

    const { bytes } = await teacher.get("/api/v1/problems/modules/export.zip", {
      Authorization: `Bearer ${teacher.token}`,
    });
    const starters = await startersOf("modules");
    await teacher.api("DELETE", "/problems/modules");
    expect(
      (await teacher.api("POST", "/imports", formData({}, { "modules.zip": bytes }))).status,
    ).toBeLessThan(300);
    expect(await startersOf("modules")).toEqual(starters);

    await edit("starter", { language: "python3" });
    expect(await startersOf("modules")).toMatchObject([
      { written: false, files: [{ text: "" }, { text: "" }] },
    ]);
  });
});
