/** A change to a draft that the server has yet to confirm. */
export interface Change {
  /** Where the browser keeps it. */
  readonly key: string;
  readonly problem: string;
  readonly name: string;
  readonly text: string;
  readonly writer: string;
  readonly serial: number;
  readonly base: string;
  readonly apart: boolean;
  readonly madeAt: number;
}

export const OWNER = document.body.dataset.owner ?? "";
/** This page, among all that write the owner's drafts. */
export const WRITER = crypto.getRandomValues(new Uint32Array(3)).join("_");

const PREFIX = `${JSON.stringify(["assay", OWNER]).slice(0, -1)},`;
/** A browser may refuse storage, or run out of it; a change then lasts as long as the page. */
const unstored = new Map<string, Change>();

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

function storedChange(key: string): Change[] {
  const [, , kind, problem, language]: string[] = JSON.parse(key);
  const text = localStorage.getItem(key);
  if (!text || !problem) return [];
  if (kind === "change") return [JSON.parse(text)];
  // Release 0.1.0 kept the drafts themselves here, and the language chosen for each problem.
  const name = kind === "source" ? `source:${language}` : "language";
  const madeAt = Number(name === "language");
  return [{ key, problem, name, text, writer: `${WRITER}_found`, serial: 0, base: "", apart: true, madeAt }];
}

function remove(key: string): void {
  unstored.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(key);
}

export function keyOf(...path: (string | number)[]): string {
  return JSON.stringify(["assay", OWNER, "change", ...path]);
}

/** Those of all the owner's pages in this browser, open or closed, oldest first. */
export function waitingChanges(): Change[] {
  return [...storedKeys().flatMap(storedChange), ...unstored.values()].sort(
    (one, other) => one.madeAt - other.madeAt || one.serial - other.serial,
  );
}

/** The page was made without these, even if they are saved a moment later. */
export const LEFT_BY_EARLIER_PAGES: readonly Change[] = waitingChanges();

export function hasUnstoredChanges(): boolean {
  return unstored.size > 0;
}

export function putChange(change: Change): void {
  try {
    localStorage.setItem(change.key, JSON.stringify(change));
    unstored.delete(change.key);
  } catch {
    remove(change.key);
    unstored.set(change.key, change);
  }
}

/** A change that was typed over meanwhile stays. */
export function settleChanges(sent: readonly Change[]): void {
  for (const { key, serial } of waitingChanges())
    if (sent.some((change) => change.key === key && change.serial === serial)) remove(key);
}

export function emptyOutbox(): void {
  for (const key of [...storedKeys(), ...unstored.keys()]) remove(key);
}
