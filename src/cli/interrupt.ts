import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Ctrl-C aborts `signal` and lets the work tidy up; a second one ends the process at once. */
export async function interruptibly(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const interrupt = new AbortController();
  let status: number | undefined;
  const onSignal = (name: NodeJS.Signals): void => {
    status = 128 + constants.signals[name];
    interrupt.abort();
  };
  for (const name of SIGNALS) process.once(name, onSignal);
  try {
    await work(interrupt.signal);
  } catch (error) {
    if (!interrupt.signal.aborted) throw error;
  } finally {
    for (const name of SIGNALS) process.off(name, onSignal);
  }
  if (status) process.exitCode = status;
}

/** Stops waiting for work that takes no signal. Whoever owns that work must still end it. */
export function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(signal.reason);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", giveUp));
  });
}
