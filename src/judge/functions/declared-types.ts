// What the words of a C, C++ or Java type mean.
import type { PlainType } from "../../rules/problems/signature.js";
import type { Words } from "./declarations.js";

const QUALIFIER =
  /^(const|constexpr|volatile|register|restrict|__restrict|static|inline|extern|virtual|final|public|private|protected|synchronized|std|::|&|"C")$/;
const SCALARS: readonly (readonly [RegExp, PlainType])[] = [
  [/^(bool|_Bool|[Bb]oolean)$/, "bool"],
  [/^(char|Character|[Ss]tring|string_view|char \*|char \[ \])$/, "string"],
  [/^([Ff]loat|[Dd]ouble|long double)$/, "float"],
  [/^((signed )?(int|short|short int)|signed|(un)?signed char|Integer|Short|[Bb]yte|int(8|16|32)_t)$/, "int"],
  [/^((un)?signed|long|int|short| )+$|^(Long|s?size_t|ptrdiff_t|u?int\d+_t|__int64|__int128)$/, "long"],
];
const LIST = /^(?:vector|deque|list|\w*List|Collection|Iterable) < (.*) >$|^(.*) (?:\[ \]|\*|\.\.\.)$/;
/** Aliases that lead further than this are taken to go round in a circle. */
const LONGEST = 200;

export function unqualified(type: Words): Words {
  return type.filter((word) => !QUALIFIER.test(word));
}

export function expanded(type: Words, aliases: ReadonlyMap<string, Words>): Words {
  let steps = 0;
  const expand = (word: string, seen: Words): Words => {
    const meaning = seen.includes(word) || steps++ > LONGEST ? undefined : aliases.get(word);
    return meaning?.flatMap((inner) => expand(inner, [...seen, word])) ?? [word];
  };
  return type.flatMap((word) => expand(word, []));
}

function typeOfText(text: string): PlainType | undefined {
  const scalar = SCALARS.find(([words]) => words.test(text))?.[1];
  if (scalar) return scalar;
  const [, generic, array] = LIST.exec(text) ?? [];
  const inner = generic ?? array;
  const list = inner && typeOfText(inner);
  return list ? { list } : undefined;
}

export function declaredType(type: Words, aliases: ReadonlyMap<string, Words>): PlainType | undefined {
  const words = unqualified(expanded(type, aliases));
  return words.length > LONGEST ? undefined : typeOfText(words.join(" ").replace(/java \. \w+ \. /g, ""));
}

export function declaredResult(
  type: Words,
  aliases: ReadonlyMap<string, Words>,
): PlainType | "none" | undefined {
  const words = unqualified(type);
  // A Java method's own type names come first.
  const own = words[0] === "<" ? words.slice(words.indexOf(">") + 1) : words;
  return own.join() === "void" ? "none" : declaredType(own, aliases);
}
