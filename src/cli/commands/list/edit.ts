import type { Command } from "commander";
import { parseDocument } from "yaml";
import { z } from "zod";
import { courseNamed } from "../../../actions/courses/names.js";
import { changeList, createList, deleteList, type ListChange } from "../../../actions/training/edit.js";
import { editedListJson } from "../../../actions/training/json.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { closestLocale, message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { listDescription, type SectionDescription } from "../../../rules/training/list.js";
import { NAME_HELP } from "../../courses.js";
import { withExistingSite } from "../../existing-site.js";
import { commaList, readArgumentText, terminalOf, wholeNumber } from "../../terminal.js";

interface Options {
  readonly title?: string;
  readonly about?: string;
  readonly draft?: boolean;
  readonly from?: string;
  readonly course?: string;
  readonly position?: number;
}

type Sections = ReturnType<typeof editedListJson>["sections"];

const listFile = listDescription.extend({ revision: z.string() }).partial();

const ownLanguage = (): string => closestLocale([Intl.DateTimeFormat().resolvedOptions().locale]);

async function described(path: string): Promise<z.output<typeof listFile>> {
  const document = parseDocument(await readArgumentText(path));
  const [error] = document.errors;
  const read = listFile.safeParse(error ? undefined : document.toJS());
  if (read.success) return read.data;
  throw new Refusal("invalid", "training.cli.badFile", {
    path,
    reason: error?.message ?? z.prettifyError(read.error),
  });
}

/** Flags win over the file. */
async function changeOf({ from, title, about, draft, position }: Options): Promise<ListChange> {
  const file = from ? await described(from) : {};
  return {
    ...file,
    title: title ?? file.title,
    about: about ?? file.about,
    hidden: draft ?? file.hidden,
    position,
    language: ownLanguage(),
  };
}

function create(slug: string, options: Options, command: Command): Promise<void> {
  return withExistingSite(command, async (site, terminal) => {
    const change = await changeOf(options);
    const course = options.course && (await courseNamed(site, options.course)).slug;
    const made = await createList(site, OPERATOR, { ...change, title: change.title ?? slug, slug, course });
    terminal.print(message("training.audit.created", { slug: made }));
  });
}

function set(slug: string, options: Options, command: Command): Promise<void> {
  return withExistingSite(command, async (site, terminal) => {
    changeList(site, OPERATOR, slug, await changeOf(options));
    terminal.print(message("training.audit.changed", { slug }));
  });
}

function changeSections(
  command: Command,
  slug: string,
  edit: (sections: Sections) => SectionDescription[],
): Promise<void> {
  return withExistingSite(command, (site, terminal) => {
    const { sections, revision } = editedListJson(site, OPERATOR, slug);
    changeList(site, OPERATOR, slug, { sections: edit(sections), revision, language: ownLanguage() });
    terminal.print(message("training.audit.changed", { slug }));
  });
}

function slugsOf(typed: readonly string[]): string[] {
  return typed.flatMap(commaList).map((name) => name.toLowerCase());
}

function without(sections: Sections, slugs: readonly string[]): Sections {
  return sections.map((each) => ({
    ...each,
    problems: each.problems.filter(({ problem }) => !slugs.includes(problem)),
  }));
}

function add(
  slug: string,
  typed: string[],
  { section }: { section?: string },
  command: Command,
): Promise<void> {
  const slugs = slugsOf(typed);
  return changeSections(command, slug, (before) => {
    const held = before.flatMap(({ problems }) => problems);
    const problems = slugs.map((name) => held.find(({ problem }) => problem === name) ?? name);
    const sections = without(before, slugs);
    const isNamed = ({ title }: Sections[number]): boolean =>
      Object.values(title).some((text) => text.toLowerCase() === section?.trim().toLowerCase());
    const home = section === undefined ? sections.at(-1) : sections.find(isNamed);
    if (!home) return [...sections, { title: section, problems }];
    return sections.map((each) =>
      each === home ? { ...each, problems: [...each.problems, ...problems] } : each,
    );
  });
}

function remove(slug: string, typed: string[], _options: object, command: Command): Promise<void> {
  const slugs = slugsOf(typed);
  return changeSections(command, slug, (sections) => {
    const held = sections.flatMap(({ problems }) => problems.map(({ problem }) => problem));
    const absent = slugs.filter((name) => !held.includes(name));
    if (absent.length > 0)
      throw new Refusal("invalid", "training.cli.notListed", { names: absent.join(", ") });
    return without(sections, slugs);
  });
}

async function destroy(slug: string, { yes }: { yes?: boolean }, command: Command): Promise<void> {
  if (!yes) throw new Refusal("conflict", "training.cli.needsYes", { slug });
  await withExistingSite(command, (site) => deleteList(site, OPERATOR, slug));
  terminalOf(command).print(message("training.audit.deleted", { slug }));
}

export function addListEdits(list: Command): void {
  const subcommand = (name: string, description: string): Command =>
    list.command(name).description(description).argument("<list>", "its short name");
  const withWords = (command: Command): Command =>
    command
      .option("--title <text>", "its title")
      .option("--about <text>", "a few words, in Markdown")
      .option("--draft", "show it only to staff")
      .option("--no-draft", "show it to students")
      .option("--from <file>", "take its words and sections from YAML or JSON; - is stdin");
  withWords(subcommand("create", "make a list"))
    .option("--course <course>", `for a course, by ${NAME_HELP} (default: for the site)`)
    .action(create);
  withWords(subcommand("set", "change a list; what is left out stays as it is"))
    .option("--position <n>", "its place among the lists of its course or the site, from 1", wholeNumber)
    .action(set);
  subcommand("add", "put problems at the end of a section, moving those that the list holds")
    .argument("<problems...>", "their short names")
    .option("--section <title>", "made if it is new (default: the last)")
    .action(add);
  subcommand("remove", "take problems out of a list")
    .argument("<problems...>", "their short names")
    .action(remove);
  subcommand("delete", "delete a list; its problems and submissions stay")
    .option("--yes", "go ahead")
    .action(destroy);
}
