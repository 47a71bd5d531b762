import type { Command } from "commander";
import {
  applyContestRejudge,
  planContestRejudge,
  previewContestRejudge,
} from "../../../actions/contests/rejudging.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import type { RejudgeWishes } from "../../../rules/judging/rejudge.js";
import { contestCommand } from "../../contests.js";
import { withExistingSite } from "../../existing-site.js";
import { printPreview } from "../../print-preview.js";

export function addRejudge(contest: Command): void {
  contestCommand(
    contest,
    "rejudge",
    "move a contest to its problems' latest versions, and rejudge its programs",
  )
    .option("--problem <label>", "only this problem, such as A")
    .option("--afresh", "keep the contest's versions, and run every test again")
    .option("--dry-run", "say whose results would change, but change nothing")
    .action(rejudge);
}

function rejudge(
  slug: string,
  { dryRun, ...wishes }: RejudgeWishes & { dryRun?: boolean },
  command: Command,
): Promise<void> {
  return withExistingSite(command, async (site, terminal) => {
    const plan = planContestRejudge(site, OPERATOR, slug, wishes);
    if (!dryRun) return terminal.print(applyContestRejudge(site, OPERATOR, plan).summary);
    const preview = await previewContestRejudge(
      site,
      OPERATOR,
      plan,
      terminal.counter("rejudge.preview.progress"),
    );
    terminal.progress("");
    printPreview(terminal, preview);
  });
}
