type Role = "input" | "answer";

/** What a file's path says about it. */
export interface TestFile<File> {
  readonly file: File;
  readonly role: Role;
  /** Its path says the role. Otherwise it is a plain file, taken for an input. */
  readonly stated: boolean;
  /** The test's name, before it is made unique. */
  readonly name: string;
  /** Its folders, without those that only say the role. */
  readonly folders: readonly string[];
  /** What an input and its answer have in common, from the strictest reading to the loosest. */
  readonly keys: readonly string[];
}

const WORD = "(input|inp|in|output|out|answer|ans|expected)";
const ROLE_EXTENSION = new RegExp(`^(.+)\\.(?:${WORD}|a)(?:\\.txt)?$`, "is");
/** `game.in3` with `game.ou3`, from the days of three-letter extensions. */
const NUMBERED_EXTENSION = /\.(in|out?|ans)(\d+)$/i;
const ROLE_FOLDER = new RegExp(`^${WORD}s?$`, "i");
const ROLE_IN_STEM = new RegExp(`(?:^|[-_. ]|(?<=\\d))${WORD}(?:$|[-_. ]|(?=\\d))`, "i");
/** `.txt`, no extension, or a number in its place. */
const PLAIN_FILE = /^[^.]+$|.\.(?:txt|\d+)$/i;
const NOT_DATA = /^(?:readme|licen[cs]e|makefile)(?:\.txt)?$/i;

function roleOf(word: string): Role {
  return /^in/i.test(word) ? "input" : "answer";
}

function withoutRoleWord(stem: string): string {
  return stem.replace(ROLE_IN_STEM, "-").replace(/^-|-$/g, "");
}

/** Reads the role from the extension, else a word in the name, else the folder; a plain file is an input. */
export function asTestFile<File extends { readonly name: string }>(file: File): TestFile<File> | undefined {
  const path = file.name.split("/");
  const base = (path.pop() ?? "").replace(
    NUMBERED_EXTENSION,
    (_, word, number) => `${number}.${/^i/i.test(word) ? "in" : "out"}`,
  );
  const extended = ROLE_EXTENSION.exec(base);
  if (!extended && (!PLAIN_FILE.test(base) || NOT_DATA.test(base))) return undefined;

  const stem = extended?.[1] ?? base.replace(/\.txt$/i, "");
  const bare = withoutRoleWord(stem);
  const word = extended
    ? (extended[2] ?? "answer")
    : (ROLE_IN_STEM.exec(stem)?.[1] ?? path.findLast((folder) => ROLE_FOLDER.test(folder)));
  const folders = path.filter((folder) => !ROLE_FOLDER.test(folder));
  const keys = [
    [...path, stem],
    [...folders, stem],
    [...folders, bare],
  ].map((parts, strictness) => [strictness, ...parts].join("/").toLowerCase());
  return {
    file,
    role: roleOf(word ?? "input"),
    stated: word !== undefined,
    name: extended ? stem : bare || stem,
    folders,
    keys,
  };
}
