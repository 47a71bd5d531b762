import { isDeepStrictEqual } from "node:util";
import { speakerOf } from "../../../resources/catalogue.js";
import type { Locale } from "../../../rules/message.js";
import { naturally } from "../../../rules/natural-order.js";
import type { Database } from "../../../store/database.js";
import { type LibraryChange, libraryChanges, type Shelved } from "../../../store/problems/library.js";
import type { Problem } from "../../../store/problems/problems.js";

/** A locale stands for the titles as its readers see them. */
export type ShelfOrder = "number" | "slug" | Locale;

/** A problem's place in every order. What it holds is replaced, never changed, so others can cache by it. */
interface Slot {
  held: Shelved;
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
  readonly #slots = new Map<number, Slot>();
  readonly #orders = new Map<ShelfOrder, readonly Slot[]>();

  /** Reads only what has changed since the last time, whichever process changed it. */
  inOrder(db: Database, order: ShelfOrder): Shelved[] {
    const changes = libraryChanges(db, this.#revision);
    // The transaction may yet roll back, so what it wrote is not kept.
    const isPassing = changes.length > 0 && db.inTransaction;
    const shelf = isPassing ? new Shelf() : this;
    for (const change of isPassing ? libraryChanges(db, 0) : changes) shelf.#apply(change);
    return shelf.#sorted(order).map(({ held }) => held);
  }

  #apply({ id, revision, shelved }: LibraryChange): void {
    this.#revision = revision;
    const slot = this.#slots.get(id);
    if (slot && shelved && keepsPlace(slot.held.problem, shelved.problem)) {
      slot.held = shelved;
      return;
    }
    if (shelved) this.#slots.set(id, { held: shelved });
    else this.#slots.delete(id);
    this.#orders.clear();
  }

  #sorted(order: ShelfOrder): readonly Slot[] {
    const known = this.#orders.get(order);
    if (known) return known;
    const compare = comparison(order);
    const slots = [...this.#slots.values()].sort((one, other) =>
      compare(one.held.problem, other.held.problem),
    );
    this.#orders.set(order, slots);
    return slots;
  }
}
