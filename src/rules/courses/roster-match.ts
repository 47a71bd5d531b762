import type { MemberRecord } from "./course.js";
import { isSameName, namesResemble } from "./name-likeness.js";
import type { RosterEntry } from "./roster.js";
import { comparable, numberKey } from "./typed-particulars.js";

/** Nearest first: in the course, removed from it, in another course of the importer's, or only on the site. */
const PLACES = ["member", "former", "elsewhere", "site"] as const;

/** An account, with a record of it that the importer may read. */
export interface Known extends MemberRecord {
  readonly userId: number;
  readonly username: string;
  readonly place: (typeof PLACES)[number];
  /** The title of the other course. */
  readonly course?: string;
}

/** Nobody is asked about a `certain` match. Unless they answer, a `likely` one is taken and a `possible` one is not. */
const LIKENESSES = ["certain", "likely", "possible"] as const;
type Likeness = (typeof LIKENESSES)[number];

interface Match {
  readonly known: Known;
  readonly likeness: Likeness;
}

/** What a row and a record can share, strongest first. A login may be an address, so the two are looked up together. */
function keysOf(person: RosterEntry | Known): string[] {
  const keys = [
    ["canvas", comparable(person.canvasId)],
    ["login", comparable(person.login)],
    ["number", numberKey(person.studentNumber)],
    ["login", comparable(person.email)],
    ["username", comparable(person.username)],
  ];
  return keys.filter(([, value]) => value).map((key) => key.join(" "));
}

type Compared = "same" | "differs" | "unknown";

function compare(one: string | null, other: string | null, keyOf = comparable): Compared {
  if (!one || !other) return "unknown";
  return keyOf(one) === keyOf(other) ? "same" : "differs";
}

function addressOf({ email, login }: RosterEntry | Known): string | null {
  return email ?? (login?.includes("@") ? login : null);
}

type Evidence = Record<"canvas" | "number" | "address" | "login", Compared> &
  Record<"named" | "contradicted" | "sameUsername", boolean>;

function evidenceOf(entry: RosterEntry, known: Known): Evidence {
  const canvas = compare(entry.canvasId, known.canvasId);
  const number = compare(entry.studentNumber, known.studentNumber, numberKey);
  const address = compare(addressOf(entry), addressOf(known));
  const login = compare(entry.login, known.login ?? known.username);
  const named = isSameName(entry.realName, known.realName);
  const contradicted = [canvas, number, address].includes("differs");
  const sameUsername = compare(entry.username, known.username) === "same";
  return { canvas, number, address, login, named, contradicted, sameUsername };
}

/** A member whose record staff have made. A later roster may correct any of it. */
function likenessOfMember(entry: RosterEntry, known: Known): Likeness | undefined {
  const { canvas, number, address, login, named, contradicted, sameUsername } = evidenceOf(entry, known);
  // Brothers and sisters may share an address.
  const byAddress = address === "same" && (named || entry.key.field === "email" || number === "same");
  if (canvas === "same" || byAddress) return "certain";
  // Two classes in one course may each count from 1.
  const otherClass = compare(entry.section, known.section) === "differs" && known.realName !== null && !named;
  if (otherClass || (canvas === "differs" && login !== "same"))
    return login === "same" || number === "same" || sameUsername ? "possible" : undefined;
  if (login === "same") return "certain";
  if (number === "same") {
    const corrected = login !== "differs" && namesResemble(entry.realName, known.realName);
    return named || corrected || !known.realName ? "certain" : "possible";
  }
  if (!sameUsername) return undefined;
  const addedByNumber = entry.key.field === "number" && !known.realName;
  return (named || addedByNumber) && !contradicted ? "certain" : "possible";
}

/** Anyone can register a username or type a number, and numbers repeat between classes, so the real name must agree too. */
function likenessOfOther(entry: RosterEntry, known: Known): Likeness | undefined {
  const { named, contradicted, sameUsername } = evidenceOf(entry, known);
  const isOwn = known.place === "member" || known.place === "former";
  if (named && !contradicted && (isOwn || !known.selfDeclared)) return "likely";
  return isOwn || named || sameUsername ? "possible" : undefined;
}

function isVouched({ place, selfDeclared }: Known): boolean {
  return place === "member" && !selfDeclared;
}

function matchesOf(entry: RosterEntry, people: readonly Known[]): Match[] {
  // Nobody else can be enrolled under a number that staff have given to a member.
  const isHeld = people.some((known) => isVouched(known) && evidenceOf(entry, known).number === "same");
  return (isHeld ? people.filter(isVouched) : people).flatMap((known) => {
    const likeness = isVouched(known) ? likenessOfMember(entry, known) : likenessOfOther(entry, known);
    return likeness ? [{ known, likeness }] : [];
  });
}

function bestOf(matches: readonly Match[]): Match | undefined {
  const rank = ({ known, likeness }: Match): number =>
    LIKENESSES.indexOf(likeness) * PLACES.length + PLACES.indexOf(known.place);
  const [best, ...rest] = matches.toSorted((one, other) => rank(one) - rank(other));
  const isTied =
    best?.likeness === "likely" &&
    rest.some((match) => rank(match) === rank(best) && match.known.userId !== best.known.userId);
  return isTied ? { ...best, likeness: "possible" } : best;
}

/** The account that each row may be, by row. */
export function matchRows(entries: readonly RosterEntry[], known: readonly Known[]): Map<number, Match> {
  const index = new Map<string, Known[]>(entries.flatMap(keysOf).map((key) => [key, []]));
  for (const person of known) for (const key of keysOf(person)) index.get(key)?.push(person);
  const candidates = entries.map((entry) => ({
    row: entry.row,
    matches: matchesOf(
      entry,
      keysOf(entry).flatMap((key) => index.get(key) ?? []),
    ),
  }));
  // An account that is plainly one row's is offered to no other.
  const found = new Map<number, Match>();
  const taken = new Set<number>();
  for (const likeness of LIKENESSES) {
    for (const { row, matches } of candidates.filter(({ row }) => !found.has(row))) {
      const best = bestOf(matches.filter(({ known }) => likeness === "certain" || !taken.has(known.userId)));
      if (best?.likeness !== likeness) continue;
      found.set(row, best);
      if (likeness !== "possible") taken.add(best.known.userId);
    }
  }
  return found;
}
