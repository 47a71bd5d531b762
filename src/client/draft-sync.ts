import {
  type Change,
  emptyOutbox,
  hasUnstoredChanges,
  OWNER,
  settleChanges,
  waitingChanges,
} from "./outbox.js";

const PAUSE_MS = 1000;
/** As typing goes on, the gap between saves grows to this, which keeps a full hall cheap for the server. */
const LONGEST_GAP_MS = 10_000;
const RETRY_MS = 5000;
const TIMEOUT_MS = 15_000;
/** A request may outlive its page only if it is under 64 KiB. */
const LASTING_BYTES = 60_000;
const TOO_LARGE = 413;
/** The server keeps no text this long, and needs no more of one to refuse it. */
const REFUSED_LENGTH = 2 ** 20 + 1;

export interface ServerDraft {
  readonly name: string;
  readonly revision: string;
  readonly text: string;
  readonly contested: boolean;
}

/** What came of asking the server about one problem's drafts. */
export interface Outcome {
  readonly drafts?: readonly ServerDraft[];
  readonly sent?: readonly Change[];
  readonly refusal?: string;
  readonly failure?: "offline" | "signedOut";
}

const listeners = new Map<string, (outcome: Outcome) => void>();
/** What an earlier page left may be saved before the form's script has loaded. */
const unheard = new Map<string, Outcome>();
let queue: Promise<unknown> = Promise.resolve();
let timer: number | undefined;
let gapMs = 0;
let nextAt = 0;

const tokenFields = (): HTMLInputElement[] => [
  ...document.querySelectorAll<HTMLInputElement>("[name=_csrf]"),
];

function ask(problem: string, options?: RequestInit): Promise<Response> {
  const address = `/problems/${encodeURIComponent(problem)}/drafts/sync`;
  return fetch(address, { redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
}

function post(problem: string, changes: readonly Change[]): Promise<Response> {
  const body = new URLSearchParams({
    _csrf: tokenFields()[0]?.value ?? "",
    _changes: JSON.stringify(
      changes.map((change) => ({ ...change, text: change.text.slice(0, REFUSED_LENGTH) })),
    ),
  });
  return ask(problem, { method: "POST", body, keepalive: body.toString().length < LASTING_BYTES });
}

/** Also takes up the token of a new session, but never of another person's. */
async function read(problem: string): Promise<Outcome> {
  const response = await ask(problem);
  if (response.type === "opaqueredirect") return { failure: "signedOut" };
  if (response.status === 404) return {};
  const { owner, token, drafts } = await response.json();
  if (owner !== OWNER) return { failure: "signedOut" };
  for (const field of tokenFields()) field.value = token;
  return { drafts };
}

async function send(problem: string, changes: readonly Change[]): Promise<Outcome> {
  let response = await post(problem, changes);
  if ([401, 403].includes(response.status)) {
    if (!(await read(problem)).drafts) return { failure: "signedOut" };
    response = await post(problem, changes);
  }
  if (response.status >= 500) return { failure: "offline" };
  if (response.status === TOO_LARGE && changes.length > 1) {
    // One text that is too large must not hold up the others.
    const outcomes: Outcome[] = [];
    for (const change of changes) outcomes.push(await send(problem, [change]));
    return Object.assign({}, ...outcomes);
  }
  const outcome: Outcome = await response.json();
  if (response.ok || response.status === TOO_LARGE) settleChanges(changes);
  return { ...outcome, sent: changes };
}

async function report(problem: string, asking: Promise<Outcome>): Promise<Outcome> {
  const outcome = await asking.catch((): Outcome => ({ failure: "offline" }));
  if (listeners.has(problem)) listeners.get(problem)?.(outcome);
  else unheard.set(problem, outcome);
  return outcome;
}

function waitingByProblem(): [string, Change[]][] {
  const changes = waitingChanges();
  const problems = new Set(changes.map(({ problem }) => problem));
  return [...problems].map((problem) => [problem, changes.filter((change) => change.problem === problem)]);
}

/** One at a time, so that answers are heard in the order in which they were true. */
function inTurn(work: () => Promise<unknown>): Promise<unknown> {
  queue = queue.then(work, work);
  return queue;
}

export function saveNow(): Promise<unknown> {
  return inTurn(async () => {
    clearTimeout(timer);
    timer = undefined;
    for (const [problem, changes] of waitingByProblem()) {
      gapMs = Math.min(gapMs + PAUSE_MS, LONGEST_GAP_MS);
      nextAt = performance.now() + gapMs;
      if ((await report(problem, send(problem, changes))).failure) return saveSoon(RETRY_MS);
    }
  });
}

export function saveSoon(leastMs = PAUSE_MS): void {
  timer ??= setTimeout(saveNow, Math.max(leastMs, nextAt - performance.now()));
}

/** Tells `listener` of each save, and of what other pages have saved whenever the person returns to this one. */
export function followDrafts(problem: string, listener: (outcome: Outcome) => void): void {
  listeners.set(problem, listener);
  const early = unheard.get(problem);
  if (early) queueMicrotask(() => listener(early));
  let isDue = false;
  const catchUp = (): void => {
    if (document.hidden || isDue) return;
    isDue = true;
    void saveNow();
    void inTurn(async () => {
      if (!waitingChanges().some((change) => change.problem === problem))
        await report(problem, read(problem));
      isDue = false;
    });
  };
  for (const event of ["focus", "online", "visibilitychange"]) addEventListener(event, catchUp);
}

/** Holds a form back while changes wait, then sends it if `mayGo` agrees. */
export function saveBefore(form: HTMLFormElement, mayGo = (): boolean => true): void {
  let saved = false;
  form.addEventListener("submit", async (event) => {
    if (saved || waitingChanges().length === 0) return;
    event.preventDefault();
    await saveNow();
    // A form cannot be sent again from within its own event.
    await new Promise((resolve) => setTimeout(resolve));
    saved = mayGo();
    if (saved) form.requestSubmit();
    saved = false;
  });
}

/** Runs on every page of someone who is signed in: sends what earlier pages left, and leaves nothing at sign-out. */
export function keepDraftsSaved(signOut: HTMLFormElement): void {
  const sendAtOnce = (): void => {
    for (const [problem, changes] of waitingByProblem()) post(problem, changes).catch(() => undefined);
  };
  addEventListener("pagehide", sendAtOnce);
  addEventListener("blur", saveNow);
  addEventListener("visibilitychange", () => document.hidden && saveNow());
  addEventListener("beforeunload", (event) => {
    if (hasUnstoredChanges()) event.preventDefault();
  });

  const tabs = new BroadcastChannel(`signed out ${OWNER}`);
  tabs.addEventListener("message", () => {
    // The sign-out may still be on its way, so the problem's own address could show the draft again.
    if (listeners.size > 0) location.replace("/");
  });
  saveBefore(signOut, () => waitingChanges().length === 0 || confirm(signOut.dataset.discard));
  signOut.addEventListener("submit", ({ defaultPrevented }) => {
    if (defaultPrevented) return;
    emptyOutbox();
    tabs.postMessage(null);
  });
  void saveNow();
}
