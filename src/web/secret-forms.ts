import type { Request } from "express";
import { LRUCache } from "lru-cache";
import { hashOfSecret, newSecret } from "../rules/accounts/secrets.js";
import { DAY_MS } from "../rules/durations.js";
import { message } from "../rules/message.js";
import { field, flash, queryText } from "./forms.js";

/** Where a form leads, or nothing if it has answered with a page. */
type Destination = string | undefined;

interface Kept<Secrets> {
  readonly sessionId: string;
  readonly path: string;
  readonly address: string;
  readonly secrets: Secrets;
}

const KEEPING = { max: 1000, ttl: DAY_MS };

/**
 * For forms that make secrets, of which the database holds only hashes. Such a form has the `once` partial and leads
 * to a page that can be opened again. Its secrets stay in memory, for the session that made them.
 */
export class SecretForms<Secrets = never> {
  readonly #sendings = new LRUCache<string, Promise<Destination>>(KEEPING);
  readonly #kept = new LRUCache<string, Kept<Secrets>>(KEEPING);

  /** Sending the same copy of a form again leads where it first did. One that was refused is tried again. */
  async actOnce(request: Request, act: () => Destination | Promise<Destination>): Promise<Destination> {
    if (!field(request, "_once")) return act();
    const key = hashOfSecret(JSON.stringify([request.sessionID, request.path, request.body]));
    const earlier = this.#sendings.get(key) ?? Promise.resolve(undefined);
    const sending = earlier.catch(() => undefined).then((destination) => destination ?? act());
    this.#sendings.set(key, sending);
    return sending;
  }

  /** Gives the address at which the page at `path` shows them. */
  keep(request: Request, path: string, secrets: Secrets): string {
    const id = newSecret();
    const address = `${path}?shown=${id}`;
    this.#kept.set(id, { sessionId: request.sessionID, path, address, secrets });
    return address;
  }

  /** The secrets that the address asks for. If they are gone, the page says so. */
  shown(request: Request, path: string): Secrets | undefined {
    const id = queryText(request, "shown");
    if (!id) return undefined;
    const kept = this.#kept.peek(id);
    if (kept && isFor(request, path, kept)) return kept.secrets;
    flash(request, message("account.secrets.gone"));
    return undefined;
  }

  /** For someone who has gone back to the form: the address of what they last made with it. */
  latest(request: Request, path: string): string | undefined {
    return [...this.#kept.values()].find((kept) => isFor(request, path, kept))?.address;
  }
}

function isFor(request: Request, path: string, kept: Kept<unknown>): boolean {
  return kept.sessionId === request.sessionID && kept.path === path;
}
