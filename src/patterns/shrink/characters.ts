import { spans } from "../../kit/shrink.js";
import type { Blueprint } from "../generate/blueprint.js";
import type { StringType, Values } from "../model.js";
import { type Column, isString } from "../outline.js";
import { flatten, setValue, valueAt } from "../values.js";
import { firstOf, rankOf } from "./batch.js";
import type { Edit } from "./numbers.js";
import { changeAll, placesOf } from "./places.js";

const CLASSES = [/[a-z]/, /[A-Z]/, /\d/];
const MOST_STRINGS = 60;
const MOST_SPANS = 60;
/** With more letters than this, a full stop is punctuation and not an empty cell. */
const MOST_GRID_LETTERS = 12;

/** The legal characters, the simplest first. */
function lettersOf({ type }: Column): string[] {
  const alphabet = [...((type as StringType).alphabet ?? "abcdefghijklmnopqrstuvwxyz")];
  const isPlain = (letter: string): boolean =>
    /\S/.test(letter) && (letter !== "." || alphabet.length <= MOST_GRID_LETTERS);
  return alphabet.filter(isPlain).sort((one, other) => rankOf(one) - rankOf(other));
}

function replacing(columns: readonly Column[], replacements: () => ReadonlyMap<string, string>): Edit {
  return (values): void => {
    const others = replacements();
    for (const { name } of columns)
      changeAll<string>(values, name, [], (text) =>
        text.replace(/\S/gu, (letter) => others.get(letter) ?? letter),
      );
  };
}

/** The first letters of each class stand for those in use, in the same order. */
function ranked(used: readonly string[], letters: readonly string[]): Map<string, string> {
  return new Map(
    CLASSES.flatMap((shape) => {
      const legal = letters.filter((letter) => shape.test(letter));
      return used
        .filter((letter) => shape.test(letter))
        .map((letter, rank) => [letter, legal[rank] ?? letter] as const);
    }),
  );
}

/** Names that recur become single letters, everywhere at once. */
function* renaming(columns: readonly Column[], letters: readonly string[], values: Values): Iterable<Edit> {
  const all = columns.flatMap(({ name }) => flatten(values[name] ?? null)).filter(Boolean);
  const names = [...new Set(all)];
  if (names.length === all.length || names.length > letters.length) return;
  yield (copy): void => {
    for (const { name } of columns)
      changeAll<string>(copy, name, [], (text) => letters[names.indexOf(text)] ?? text);
  };
}

/** Simpler characters: in all strings at once, so that equal ones stay equal, and then in parts of each. */
export function* characterSteps({ outline }: Blueprint, values: Values): Iterable<Edit> {
  const columns = [...outline.columns.values()].filter(({ type }) => isString(type));
  for (const alphabet of new Set(columns.map(({ type }) => (type as StringType).alphabet))) {
    const alike = columns.filter(({ type }) => (type as StringType).alphabet === alphabet);
    const letters = lettersOf(alike[0]!);
    const used = [
      ...new Set(alike.map(({ name }) => flatten(values[name] ?? null).join("")).join("")),
    ].sort();
    yield* renaming(alike, letters, values);
    yield replacing(alike, () => ranked(used, letters));
    for (const letter of used) {
      const targets = [letters[0], letters.find((other) => !used.includes(other))];
      for (const other of targets)
        if (other && letter !== " " && rankOf(other) < rankOf(letter))
          yield replacing(alike, () => new Map([[letter, other]]));
    }
  }
  for (const column of columns) {
    const [simplest] = lettersOf(column);
    const { name, loops } = column;
    for (const at of simplest ? firstOf(placesOf(values, name, [], loops.length), MOST_STRINGS) : []) {
      const letters = [...(valueAt(values, name, at) as string)];
      for (const [from, to] of firstOf(spans(letters.length), MOST_SPANS))
        yield (copy): void =>
          setValue(
            copy,
            name,
            at,
            letters
              .map((letter, index) => (index >= from && index < to && letter !== " " ? simplest : letter))
              .join(""),
          );
    }
  }
}
