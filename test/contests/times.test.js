import fc from "fast-check";
import { expect, it } from "vitest";
import { completeLabels } from "../../src/rules/contests/labels.js";
import { letterAt } from "../../src/rules/letters.js";
import { announcedTime, checkedZone, clockTime, parseTime } from "../../src/rules/times.js";

const read = (text, zone) => new Date(parseTime(text, zone, { key: "field" })).toISOString();

it.each([
  "2027-03-01T21:05",
  " 2027-03-01  21:05:00 ",
  "2027/3/1 21:05",
  "2027.3.1 9:05 pm",
  "2027年3月1日 21:05",
  "２０２７－０３－０１　２１：０５",
  "2027-03-01t13:05:00.000z",
  "2027-03-01 13:05 UTC",
  "2027-03-01T08:05-05:00",
  "2027-03-01T18:35:00+0530",
])("reads %j", (text) => expect(read(text, "Asia/Taipei")).toBe("2027-03-01T13:05:00.000Z"));

it.each([
  ["", "UTC", "missing"],
  ["2027-03-01", "UTC", "spelling"],
  ["3/1/2027 09:00", "UTC", "yearLast"],
  ["2027-02-29 09:00", "UTC", "noSuchDate"],
  ["2027-03-01 25:00", "UTC", "noSuchDate"],
  ["2027-03-01 13:00 pm", "UTC", "noSuchDate"],
  ["2027-03-01 09:00+99:00", "UTC", "noSuchDate"],
  ["0027-03-01 09:00", "UTC", "noSuchDate"],
  ["2027-03-01 09:00", undefined, "noZone"],
  ["2027-03-14 02:30", "America/New_York", "skipped"],
  ["2027-11-07 01:30", "America/New_York", "twice"],
])("refuses %j in %s: %s", (text, zone, cause) =>
  expect(() => read(text, zone)).toThrow(`time.error.${cause}`),
);

it("takes a repeated time with its offset", () => {
  expect(read("2027-11-07 01:30-05:00", "America/New_York")).toBe("2027-11-07T06:30:00.000Z");
});

it("reads back what it shows, unless that happens twice", () => {
  const zones = fc.constantFrom("UTC", "Asia/Kathmandu", "Europe/London", "Australia/Lord_Howe");
  const property = fc.property(fc.integer({ min: 2e7, max: 4e7 }), zones, (minutes, zone) => {
    const time = minutes * 60_000;
    const shown = clockTime(time, zone);
    fc.pre(![-60, -30, 30, 60].some((shift) => clockTime(time + shift * 60_000, zone) === shown));
    expect(Date.parse(read(shown, zone))).toBe(time);
  });
  fc.assert(property, { seed: 1 });
});

it("spells zones as the IANA does, and refuses abbreviations", () => {
  expect(announcedTime(0, checkedZone(" america/new york"))).toBe("1969-12-31 19:00 America/New_York");
  for (const zone of ["CST", "Mars/Olympus", "", "2027-03-01T00:00Z"])
    expect(() => checkedZone(zone)).toThrow("time.error.zone");
});

it("letters problems around those that were given one", () => {
  expect(completeLabels(["", "a", "", "b2"])).toEqual(["B", "A", "C", "B2"]);
  expect([25, 26, 52].map(letterAt)).toEqual(["Z", "AA", "BA"]);
});
