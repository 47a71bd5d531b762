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
import { EVERY_ROW } from "../../../rules/paging.js";
import { contestCommand } from "../../contests.js";
import { withExistingSite } from "../../existing-site.js";
import { printable } from "../../printable.js";
import { printList } from "../../table.js";
import { type JsonOption, readArgumentText, terminalOf, wholeNumber } from "../../terminal.js";

function list(
  slug: string,
  { json, search }: JsonOption & { search?: string },
  command: Command,
): Promise<void> {
  return withExistingSite(command, (site, terminal) => {
    const { rows } = listEntrants(site, OPERATOR, slug, { ...EVERY_ROW, search });
    if (json) return terminal.printJson({ rows: rows.map(entrantJson) });
    printList(
      terminal,
      { area: "people.entrant", columns: ["name", "members", "organization"], empty: "cli.contest.nobody" },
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
  const lines = options.list ? [await readArgumentText(options.list), ...entries] : entries;
  const count = await withExistingSite(command, async (site) => {
    const course = options.course === undefined ? undefined : await courseNamed(site, options.course);
    return site.db.transaction(() => {
      // The list goes first, since a course's students who are in no team by then are entered alone.
      const listed = course && lines.length === 0 ? 0 : addByList(site, OPERATOR, slug, lines.join("\n"));
      return listed + (course ? addByCourse(site, OPERATOR, slug, course.slug) : 0);
    });
  });
  terminalOf(command).print(message("people.list.added", { count }));
}

function adjust(slug: string, who: string, change: EntrantChange, command: Command): Promise<void> {
  return withExistingSite(command, (site, { print }) => {
    changeEntrant(site, OPERATOR, slug, participantNamed(site, slug, who).id, change);
    print(message("cli.adjusted", { name: who }));
  });
}

function remove(slug: string, who: string, wish: Confirmable, command: Command): Promise<void> {
  return withExistingSite(command, (site, { print }) => {
    const { id, name, members } = participantNamed(site, slug, who);
    if (members.length < 2 || nameKey(name) === nameKey(who)) {
      removeEntrant(site, OPERATOR, slug, id, wish);
      return print(message("people.entrant.removed", { name: printable(name) }));
    }
    removeMember(site, OPERATOR, slug, id, who);
    print(message("people.entrant.takenOut", { name: printable(who), team: printable(name) }));
  });
}

export function addPeople(contest: Command): void {
  const confirm = ["--confirm", "go ahead even if the extra time that goes ends the contest"] as const;
  contestCommand(contest, "people", "print the participants")
    .option("--search <text>", "part of a name, an organization, a member or a real name")
    .option("--json", "print them as the API gives them")
    .action(list);
  contestCommand(contest, "add", "enter existing accounts, all or none")
    .argument("[entries...]", 'usernames, or teams such as "Red Team: student1, student2"')
    .option("--list <file>", "a file with an entry on each line; - is stdin")
    .option("--course <course>", "also every student of this course, by its short name or title")
    .action(add);
  contestCommand(
    contest,
    "adjust",
    "change a participant's extra time, guest mark, organization or team name",
  )
    .argument("<participant>", "a username or a team's name; a member stands for the whole team")
    .option("--extra-minutes <n>", "added at the end; 0 takes them back", wholeNumber)
    .option("--guest", "list them with no rank")
    .option("--no-guest", "rank them")
    .option("--organization <text>", "shown in the standings")
    .option("--team-name <text>", "a new name for the team")
    .option(...confirm)
    .action(adjust);
  contestCommand(
    contest,
    "remove",
    "remove a participant who has not submitted, or take one member out of a team",
  )
    .argument("<who>", "a username or a team's name")
    .option(...confirm)
    .action(remove);
}
