import type { Command } from "commander";
import type { Confirmable } from "../../../actions/confirming.js";
import { entrantJson } from "../../../actions/contests/json.js";
import { addByCourse, addByList } from "../../../actions/contests/people/lists.js";
import { changeEntrant, type EntrantChange, listEntrants } from "../../../actions/contests/people/manage.js";
import { participantNamed } from "../../../actions/contests/people/named.js";
import { removeEntrant, removeMember } from "../../../actions/contests/people/remove.js";
import { courseNamed } from "../../../actions/courses/names.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { nameKey } from "../../../rules/contests/entrants.js";
import { message } from "../../../rules/message.js";
import { withExistingSite } from "../../existing-site.js";
import { printable } from "../../printable.js";
import { EVERY_ROW, printTable } from "../../table.js";
import { type JsonOption, readArgumentText, terminalOf, wholeNumber } from "../../terminal.js";

function list(
  slug: string,
  { json, search }: JsonOption & { search?: string },
  command: Command,
): Promise<void> {
  const terminal = terminalOf(command);
  return withExistingSite(terminal.dataFolder, (site) => {
    const { rows } = listEntrants(site, OPERATOR, slug, { ...EVERY_ROW, search });
    if (json) return terminal.printJson({ rows: rows.map(entrantJson) });
    if (rows.length === 0) return terminal.tell(message("cli.contest.nobody"));
    printTable(
      terminal,
      ["name", "members", "organization"].map((field) => `people.entrant.${field}`),
      rows.map(({ name, members, organization, unranked, extraMinutes: minutes }) => [
        name,
        members.join(" "),
        organization ?? "",
        unranked ? message("people.entrant.guest") : "",
        minutes > 0 ? message("people.entrant.plus", { minutes }) : "",
      ]),
    );
  });
}

async function add(
  slug: string,
  entries: string[],
  options: { list?: string; course?: string },
  command: Command,
): Promise<void> {
  const { dataFolder, print } = terminalOf(command);
  const lines = options.list ? [await readArgumentText(options.list), ...entries] : entries;
  const count = await withExistingSite(dataFolder, async (site) => {
    const course = options.course === undefined ? undefined : await courseNamed(site, options.course);
    return site.db.transaction(() => {
      // The list goes first, since a course's students who are in no team by then are entered alone.
      const listed = course && lines.length === 0 ? 0 : addByList(site, OPERATOR, slug, lines.join("\n"));
      return listed + (course ? addByCourse(site, OPERATOR, slug, course.slug) : 0);
    });
  });
  print(message("people.list.added", { count }));
}

async function adjust(slug: string, who: string, change: EntrantChange, command: Command): Promise<void> {
  const { dataFolder, print } = terminalOf(command);
  await withExistingSite(dataFolder, (site) =>
    changeEntrant(site, OPERATOR, slug, participantNamed(site, slug, who).id, change),
  );
  print(message("cli.adjusted", { name: who }));
}

async function remove(slug: string, who: string, wish: Confirmable, command: Command): Promise<void> {
  const { dataFolder, print } = terminalOf(command);
  const done = await withExistingSite(dataFolder, (site) => {
    const { id, name, members } = participantNamed(site, slug, who);
    if (members.length < 2 || nameKey(name) === nameKey(who)) {
      removeEntrant(site, OPERATOR, slug, id, wish);
      return message("people.entrant.removed", { name: printable(name) });
    }
    removeMember(site, OPERATOR, slug, id, who);
    return message("people.entrant.takenOut", { name: printable(who), team: printable(name) });
  });
  print(done);
}

export function addPeople(contest: Command): void {
  const subcommand = (name: string, description: string): Command =>
    contest.command(name).description(description).argument("<slug>", "the contest");
  const confirm = ["--confirm", "go ahead even if the extra time that goes ends the contest"] as const;
  subcommand("people", "print the participants")
    .option("--search <text>", "part of a name, an organization, a member or a real name")
    .option("--json", "print them as the API gives them")
    .action(list);
  subcommand("add", "enter existing accounts, all or none")
    .argument("[entries...]", 'usernames, or teams such as "Red Team: student1, student2"')
    .option("--list <file>", "a file with an entry on each line; - is stdin")
    .option("--course <course>", "also every student of this course, by its short name or title")
    .action(add);
  subcommand("adjust", "change a participant's extra time, guest mark, organization or team name")
    .argument("<participant>", "a username or a team's name; a member stands for the whole team")
    .option("--extra-minutes <n>", "added at the end; 0 takes them back", wholeNumber)
    .option("--guest", "list them with no rank")
    .option("--no-guest", "rank them")
    .option("--organization <text>", "shown in the standings")
    .option("--team-name <text>", "a new name for the team")
    .option(...confirm)
    .action(adjust);
  subcommand("remove", "remove a participant who has not submitted, or take one member out of a team")
    .argument("<who>", "a username or a team's name")
    .option(...confirm)
    .action(remove);
}
