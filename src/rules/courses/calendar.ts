import { Temporal } from "temporal-polyfill";
import { DAY_MS } from "../durations.js";

/** A course's days, which are 23 or 25 hours long when its clocks change. */
export class Calendar {
  readonly #zone: string;
  /** Asking the zone is slow, and a whole class shares a few due times. */
  readonly #known = new Map<string, number>();

  constructor(zone: string) {
    this.#zone = zone;
  }

  /** How many days have begun by `time`, each at the time of day of the earlier `start`. */
  daysBegun(start: number, time: number): number {
    let days = Math.ceil((time - start) / DAY_MS);
    while (this.#after(start, days) < time) days++;
    while (days > 1 && this.#after(start, days - 1) >= time) days--;
    return days;
  }

  #after(start: number, days: number): number {
    const key = `${start} ${days}`;
    const time =
      this.#known.get(key) ??
      Temporal.Instant.fromEpochMilliseconds(start).toZonedDateTimeISO(this.#zone).add({ days })
        .epochMilliseconds;
    this.#known.set(key, time);
    return time;
  }
}
