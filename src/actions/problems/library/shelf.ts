import { isDeepStrictEqual } from "node:util";
import { speakerOf } from "../../../resources/catalogue.js";
import type { Locale } from "../../../rules/message.js";
import { naturally } from "../../../rules/natural-order.js";
import { type Database, present } from "../../../store/database.js";
import { type LibraryChange, libraryChanges, type Shelved } from "../../../store/problems/library.js";
import type { Problem } from "../../../store/problems/problems.js";

/** A locale stands for the titles as its readers see them. */
export type ShelfOrder = "number" | "slug" | Locale;

export interface Arrangement {
  /** A row is replaced, never changed, so others can cache by it. */
  readonly rows: Shelved[];
  /** Each row's index, by its problem's id. */
  readonly places: ReadonlyMap<number, number>;
}

function comparison(order: ShelfOrder): (one: Problem, other: Problem) => number {
  if (order === "number") return (one, other) => one.number - other.number;
  if (order === "slug") return (one, other) => naturally(one.slug, other.slug);
  const say = speakerOf(order);
  const { compare } = new Intl.Collator(order, { numeric: true });
  return (one, other) => compare(say(one.title), say(other.title)) || one.number - other.number;
}

function keepsPlace(before: Problem, after: Problem): boolean {
  return before.slug === after.slug && isDeepStrictEqual(before.title, after.title);
}

/** Every problem, in memory. It knows nothing of who may see which. */
export class Shelf {
  #revision = 0;
  readonly #held = new Map<number, Shelved>();
  readonly #orders = new Map<ShelfOrder, Arrangement>();

  /** Reads only what has changed since the last time, whichever process changed it. */
  arranged(db: Database, order: ShelfOrder): Arrangement {
    const changes = libraryChanges(db, this.#revision);
    // The transaction may yet roll back, so what it wrote is not kept.
    const isPassing = changes.length > 0 && db.inTransaction;
    const shelf = isPassing ? new Shelf() : this;
    for (const change of isPassing ? libraryChanges(db, 0) : changes) shelf.#apply(change);
    return shelf.#orders.get(order) ?? shelf.#arrange(order);
  }

  inOrder(db: Database, order: ShelfOrder): readonly Shelved[] {
    return this.arranged(db, order).rows;
  }

  #apply({ id, revision, shelved }: LibraryChange): void {
    this.#revision = revision;
    const before = this.#held.get(id);
    if (shelved) this.#held.set(id, shelved);
    else this.#held.delete(id);
    if (before && shelved && keepsPlace(before.problem, shelved.problem))
      for (const { rows, places } of this.#orders.values()) rows[present(places.get(id))] = shelved;
    else this.#orders.clear();
  }

  #arrange(order: ShelfOrder): Arrangement {
    const compare = comparison(order);
    const rows = [...this.#held.values()].sort((one, other) => compare(one.problem, other.problem));
    const arrangement = { rows, places: new Map(rows.map(({ problem }, index) => [problem.id, index])) };
    this.#orders.set(order, arrangement);
    return arrangement;
  }
}
