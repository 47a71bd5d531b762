/** The files of a small ICPC package, under `folder` if one is named. */
export function packageFiles({ name = "Twice", uuid, answer = "4\n", folder, files = {} } = {}) {
  const all = {
    "problem.yaml": `name: ${name}\n${uuid ? `uuid: ${uuid}\n` : ""}`,
    ".timelimit": "1\n",
    "problem_statement/problem.en.md": "Double the number.\n",
    "data/sample/1.in": "1\n",
    "data/sample/1.ans": "2\n",
    "data/secret/2.in": "2\n",
    "data/secret/2.ans": answer,
    ...files,
  };
  return Object.entries(all).map(([path, content]) => [folder ? `${folder}/${path}` : path, content]);
}
