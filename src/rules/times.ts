import { Temporal } from "temporal-polyfill";
import type { Message } from "./message.js";
import { Refusal } from "./refusal.js";

const DATE = /(?<year>\d{4}) ?[-/.年] ?(?<month>\d\d?) ?[-/.月] ?(?<day>\d\d?)(?: ?日 ?|T|,? )/;
const CLOCK =
  /(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?<fraction>[.,]\d{1,9})?)?(?: ?(?<half>AM|PM))?/;
const OFFSET = /(?: ?(?:(?<utc>Z|UTC|GMT)|(?:UTC|GMT)?(?<offset>[+-]\d\d(?::?\d\d)?)))?/;
const TYPED_TIME = new RegExp(`^${DATE.source}${CLOCK.source}${OFFSET.source}$`);
const YEAR_LAST = /^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/;
const FIRST_YEAR = 1970;
const LAST_YEAR = 9998;

function unlessOutOfRange<Value>(make: () => Value): Value | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function inZone(time: number, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone);
}

/** A zone's name as the IANA spells it. Abbreviations are refused: CST is used on three continents. */
export function checkedZone(typed: string): string {
  const name = typed.trim().replaceAll(" ", "_");
  const zone =
    /^(UTC|GMT|[a-z]+(\/[\w+-]+)+)$/i.test(name) && unlessOutOfRange(() => inZone(0, name).timeZoneId);
  if (!zone) throw new Refusal("invalid", "time.error.zone", { zone: typed });
  return zone;
}

/** The zones to choose from, `chosen` among them. */
export function zoneChoices(chosen: string): string[] {
  return [...new Set(["UTC", chosen, ...Intl.supportedValuesOf("timeZone")])].filter(Boolean).sort();
}

function isoSpelling(parts: Readonly<Record<string, string | undefined>>): string | undefined {
  const { year, month, day, hour, minute, second = "00", fraction = "", half } = parts;
  if (Number(year) < FIRST_YEAR || Number(year) > LAST_YEAR || (half && Number(hour) > 12)) return undefined;
  const hours = half ? (Number(hour) % 12) + (half === "PM" ? 12 : 0) : hour;
  const [mm, dd, hh] = [month, day, hours].map((part) => String(part).padStart(2, "0"));
  return `${year}-${mm}-${dd}T${hh}:${minute}:${second}${fraction}`;
}

/** The moment that a date and time name: by their own offset, or else on the clocks of `zone`. */
export function parseTime(typed: string, zone: string | undefined, field: Message): number {
  const refusal = (cause: string, values?: Record<string, string>): Refusal =>
    new Refusal("invalid", `time.error.${cause}`, { field, typed, zone: zone ?? "", ...values });
  const text = typed.normalize("NFKC").replace(/\s+/g, " ").trim().toUpperCase();
  const parts = TYPED_TIME.exec(text)?.groups;
  if (!parts) throw refusal(text === "" ? "missing" : YEAR_LAST.test(text) ? "yearLast" : "spelling");

  const iso = isoSpelling(parts);
  const offset = parts.utc ? "+00:00" : parts.offset;
  const onClock = iso && unlessOutOfRange(() => Temporal.PlainDateTime.from(iso + (offset ?? "")));
  if (!onClock) throw refusal("noSuchDate");
  const clocks = offset ?? zone;
  if (!clocks) throw refusal("noZone");
  const earlier = onClock.toZonedDateTime(clocks, { disambiguation: "earlier" });
  const later = onClock.toZonedDateTime(clocks, { disambiguation: "later" });
  if (earlier.equals(later)) return earlier.epochMilliseconds;
  if (!earlier.toPlainDateTime().equals(onClock)) throw refusal("skipped");
  throw refusal("twice", { first: earlier.offset, second: later.offset });
}

/** What the clocks of a zone show, to the minute, as a `datetime-local` field holds it. */
export function clockTime(time: number, zone: string): string {
  return inZone(time, zone).toPlainDateTime().toString({ smallestUnit: "minute" });
}

/** Such as `2027-03-01 09:00 Asia/Taipei`. */
export function announcedTime(time: number, zone: string): string {
  return `${clockTime(time, zone).replace("T", " ")} ${zone}`;
}
