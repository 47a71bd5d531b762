import type { Site } from "../../../actions/site.js";
import { fetchOpenInputs } from "../../../actions/submissions/attempt-inputs.js";
import { zipOf } from "../../../files/zip.js";
import type { Actor } from "../../../rules/accounts/access.js";
import type { Download } from "../../downloads.js";

/** Loops that run a program on every `.in` file of a folder, and write an `.out` beside each. */
export const RUN_LOOPS = {
  shell: (program: string): string => `for f in *.in; do ${program} < "$f" > "\${f%.in}.out"; done`,
  powerShell: (program: string): string =>
    `Get-ChildItem *.in | ForEach-Object { $_ | Get-Content | ${program} > "$($_.BaseName).out" }`,
  commandPrompt: (program: string): string => `for %f in (*.in) do ${program} < "%f" > "%~nf.out"`,
};

export async function inputBundle(site: Site, actor: Actor, attemptId: number): Promise<Download> {
  const { slug, files } = await fetchOpenInputs(site, actor, attemptId);
  const shell = `#!/bin/sh\n# sh run.sh python3 solution.py\n: "\${1:?name your program, as in: sh run.sh ./solution}"\n${RUN_LOOPS.shell('"$@"')}\n`;
  const powerShell = `# .\\run.ps1 python solution.py\r\n$program, $rest = $args\r\n${RUN_LOOPS.powerShell("& $program $rest")}\r\n`;
  const scripts = [
    { name: "run.sh", content: shell, executable: true },
    { name: "run.ps1", content: powerShell },
  ];
  return { name: `${slug}-inputs.zip`, stream: zipOf([...files, ...scripts]) };
}
