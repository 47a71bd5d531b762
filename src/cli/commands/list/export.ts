import type { Command } from "commander";
import { exportList } from "../../../actions/training/export.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { Refusal } from "../../../rules/refusal.js";
import { withExistingSite } from "../../existing-site.js";
import { writeOutput } from "../../write-whole.js";

function write(slug: string, file: string, _options: object, command: Command): Promise<void> {
  if (!/\.zip$/i.test(file)) throw new Refusal("bad_request", "export.notZip", { file });
  return withExistingSite(command, async (site, terminal) =>
    writeOutput(terminal, file, (await exportList(site, OPERATOR, slug)).stream),
  );
}

export function addListExport(list: Command): void {
  list
    .command("export")
    .description("write a list and its problems as one file, which `assay import` takes")
    .argument("<list>", "its short name")
    .argument("<file>", "the zip to write; one of the same name is replaced")
    .action(write);
}
