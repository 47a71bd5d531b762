import { ServerClock } from "./server-clock.js";

const TICK_MS = 250;
const URGENT_MS = 5 * 60_000;
/** At zero, each browser waits a random part of this, so that a whole hall does not ask at once. */
const SPREAD_MS = 2000;
const RETRY_MS = 5000;

const days = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "day" });

function worded(milliseconds: number): string {
  const rounded = Math.ceil(milliseconds / 1000) * 1000;
  const clock = new Date(rounded).toISOString().slice(11, 19);
  return rounded < 86_400_000 ? clock : `${days.format(Math.floor(rounded / 86_400_000))} ${clock}`;
}

function show(countdown: HTMLElement, leftMs: number): void {
  let digits = countdown.querySelector("strong");
  if (!digits) {
    digits = Object.assign(document.createElement("strong"), { role: "timer" });
    countdown.replaceChildren(`${countdown.dataset.label} `, digits);
  }
  digits.textContent = worded(leftMs);
  digits.classList.toggle("urgent", leftMs < URGENT_MS);
}

/** Counts down to the time in each `data-until`, and there has the page's live parts read again. */
export function runCountdown(): void {
  const clock = new ServerClock();
  let refreshAt: number | undefined;
  setInterval(() => {
    const countdowns = [...document.querySelectorAll<HTMLElement>("[data-until]")];
    const now = countdowns.length > 0 && !document.hidden ? clock.now() : undefined;
    if (now === undefined) return;
    const leftMs = (countdown: HTMLElement): number => Math.max(0, Number(countdown.dataset.until) - now);
    for (const countdown of countdowns) show(countdown, leftMs(countdown));
    refreshAt = countdowns.every(leftMs) ? undefined : (refreshAt ?? now + Math.random() * SPREAD_MS);
    if (refreshAt === undefined || now < refreshAt) return;
    refreshAt = now + RETRY_MS;
    document.dispatchEvent(new Event("stale"));
  }, TICK_MS);
}
