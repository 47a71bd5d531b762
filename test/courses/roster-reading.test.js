import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readRoster } from "../../src/rosters/read.js";
import { columnChoices, ROSTER_LIMITS } from "../../src/rules/courses/roster.js";
import { BIG5, GBK, workbook } from "../support/rosters.js";

const lastPart = ({ key }) => key.split(".").at(-1);

/** Its students as "username name", or its faults as "cell reason", or why it is refused whole. */
async function read(source, choices) {
  try {
    const { entries, faults } = await readRoster(source, choices);
    return faults.length > 0
      ? faults.map(({ row = "", column = "", reason }) => `${column}${row} ${lastPart(reason)}`.trim())
      : entries.map(({ username, realName }) => `${username} ${realName}`);
  } catch (error) {
    if (!error.reason) throw error;
    return lastPart(error.reason);
  }
}

describe("a class, however it is saved", () => {
  const CLASS = [
    { studentNumber: "00123", realName: "王明", email: "a@school.example", section: "甲" },
    { studentNumber: "B1120045", realName: "Two, Student", email: null, section: "A; B" },
    { studentNumber: "202400000001", realName: 'Élève "Trois"', email: "c@school.example", section: null },
  ];
  const HEADERS = [
    ["Student number", "Name", "E-mail", "Section"],
    ["STUDENT_ID", "FULL NAME", "EMAIL ADDRESS", "CLASS"],
    ["學號", "姓　名", "電子郵件", "班級"],
    ["学号（必填）", "姓名", "邮箱", "班级"],
    ["學號 Student No.", "Name 姓名", "Email", "系級"],
  ];
  const wide = (text) => text.replace(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const spelling = fc.record({
    header: fc.constantFrom(...HEADERS),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    number: fc.constantFrom(
      String,
      wide,
      (text) => `="${text}"`,
      (text) => `'${text}`,
    ),
    pad: fc.constantFrom("", " ", "\u00a0", "　"),
    above: fc.subarray([["Programming I; autumn, 2026"], [], ["班級", "甲"], ["", ""]]),
    between: fc.subarray([[], ["", "", ""]]),
    below: fc.subarray([[], ["Total", "3"], ["合計：3人"], ["Exported on 2026-09-01"], ["備註：無"]]),
    separator: fc.constantFrom(",", ";", "\t", "，"),
    declared: fc.boolean(),
    quoteAll: fc.boolean(),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    save: fc.constantFrom(
      String,
      Buffer.from,
      (text) => Buffer.from(`\ufeff${text}`),
      utf16,
      (text) => utf16(text).swap16(),
      "xlsx",
    ),
  });

  function saved({ header, order, number, pad, above, between, below, separator, save, ...style }) {
    const arrange = (cells) => order.map((column) => (cells[column] ? pad + cells[column] + pad : ""));
    const students = CLASS.map(Object.values).map(([id, ...rest]) => arrange([number(id), ...rest]));
    const rows = [...above, arrange(header), ...students.flatMap((row) => [...between, row]), ...below];
    if (save === "xlsx") return workbook(rows);
    const quoted = (cell) =>
      style.quoteAll || cell.includes(separator) || cell.includes('"')
        ? `"${cell.replaceAll('"', '""')}"`
        : cell;
    const lines = rows.map((row) => row.map(quoted).join(separator));
    return save([...(style.declared ? [`sep=${separator}`] : []), ...lines].join(style.lineEnd));
  }

  it("is the same class", () =>
    fc.assert(
      fc.asyncProperty(spelling, async (choice) => {
        const { entries, faults } = await readRoster(await saved(choice));
        expect(faults).toEqual([]);
        expect(entries).toMatchObject(CLASS.map((one) => ({ ...one, username: one.studentNumber })));
      }),
      { numRuns: 200 },
    ));
});

it.each([
  [
    "Canvas",
    'Student,ID,SIS User ID,SIS Login ID,Section,HW (1)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n"One, Student",7,001,s1@school.example,A,9\n"Student, Test",8,,3fa9,A,',
    ["s1 One, Student"],
  ],
  [
    "Moodle",
    '"First name","Last name","ID number",Institution,"Email address"\nStudent,One,001,,s1@school.example',
    ["001 Student One"],
  ],
  [
    "Google Classroom",
    "Last Name,First Name,Email Address,HW\nDate,,,1 Sep\nPoints,,,100\nClass average,,,90\nOne,Student,s1@school.example,90",
    ["s1 Student One"],
  ],
  ["split Chinese names", "序號,姓,名,學號\n1,王,小明,001\n2,,,", ["001 王小明"]],
  ["Name beside Surname", "Name,Surname,Username\nStudent,One,s1", ["s1 Student One"]],
  ["commas of both widths", "學號,姓名\n001，王　明\n002,李四", ["001 王明", "002 李四"]],
  ["a header on each page", "ID,Name\n1,A\nID,Name\n2,B", ["1 A", "2 B"]],
  [
    "formatted numbers",
    'ID,Name\n"20,240,001",A\n20240002.0,B\n4E12345,C',
    ["20240001 A", "20240002 B", "4E12345 C"],
  ],
  [
    "students named like notes",
    "Last name,First name,Username\nDate,A,s1\nOne,B,total",
    ["s1 A Date", "total B One"],
  ],
  ["rows without names, the last too", "Title\n\nID,Name\n1,\n2,B\n\n3,", ["B4 noName", "B7 noName"]],
  ["a table copied from a terminal", "ID,Name\n1,\x1b[32mA\x1b[0m", ["1 A"]],
  ["a last row with only a name", "Name,ID\nA,1\nStudent 2,\n2 students", ["B3 noKey"]],
  ["a last row without a number", "ID,Name\n1,A\n,王小明", ["A3 noKey"]],
  ["rows below sep=, which Excel hides", 'sep=;\nID;Name\n1;"A\nB"\n2;', ["B3 noName"]],
  ["duplicates", "Name,ID\nA,b01\nB,B01", ["B3 duplicate"]],
  ["one number with and without zeros", "ID,Name\n00133,A\n133,B", ["A3 duplicate"]],
  ["one address twice", "Name,Email\nA,a@x.example\nB,A@x.example", ["B3 duplicate"]],
  [
    "addresses that are no usernames",
    `Name,Email\nA,one+cs@x.example\nB,s.o'two@x.example\nC,${"c".repeat(50)}@x.example`,
    ["one-cs A", "s.otwo B", `${"c".repeat(40)} C`],
  ],
  [
    "Canvas's columns in another order",
    "HW (1),SIS Login ID,ID,Student\n10,,,Points Possible\n,s1,7,A",
    ["s1 A"],
  ],
  ["a Canvas student with no login", "Student,ID,SIS Login ID\nA,7,", ["7 A"]],
  ["one number under two usernames", "Username,ID,Name\na,1,A\nb,1,B", ["B3 duplicate"]],
  ["rounded numbers", "ID;Name\n2.02E+11;A\n2,02E+11;B", ["A2 rounded", "A3 rounded"]],
  ["names lost in saving", "ID,Name\n1,???\n2,王\ufffd", ["B2 name", "B3 name"]],
  ["an unquoted comma", "ID,Name\n1,One, Student", ["C2 surplus"]],
  ["a number that is no username", "ID,Name\n2024/17,A", ["A2 username"]],
  ["a wrong address", "ID,Name,Email\n1,A,none", ["C2 email"]],
  ["lists side by side", "ID,Name,ID,Name\n1,A,2,B", ["twoColumns", "twoColumns"]],
  ["names alone", "Name,Section\nA,B", ["noKeyColumn"]],
  ["a header alone", "ID,Name\n", ["empty"]],
  ["nothing", "\ufeff \n,,\n", "empty"],
  ["an open quote", 'ID,Name\n1,A\n2,"B\n3,C', "quote"],
  ["an old .xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), "oldExcel"],
  ["UTF-16 without its mark", Buffer.from("ID,Name", "utf16le"), "notTable"],
  ["a damaged workbook", Buffer.from("PK\x03\x04 and no more"), "notTable"],
])("reads %s", async (_, source, expected) => {
  expect(await read(source)).toEqual(expected);
});

it("reads GBK and Big5 only when told to, and never reads UTF-8 as one", async () => {
  expect([await read(GBK), await read(BIG5)]).toEqual(["encoding", "encoding"]);
  expect(await read(GBK, { encoding: "gbk" })).toEqual(["00123 王小明"]);
  expect(await read(BIG5, { encoding: "big5" })).toEqual(["00123 王小明"]);
  expect(await read(Buffer.from("ID,Name\n1,王明"), { encoding: "gbk" })).toBe("isUtf8");
});

it("reads what Western Windows saves", async () => {
  const bytes = Buffer.from("Username,Name\r\ns1,\xc9l\xe8ve \x8aest\r\n", "latin1");
  expect([await read(bytes), await read(bytes, { encoding: "windows-1252" })]).toEqual([
    "encoding",
    ["s1 Élève Šest"],
  ]);
});

it.each([
  ["1\tA\n2\tB", "number=A,name=2", undefined, ["1 A", "2 B"]],
  ["1,A,Student\n2,B,Student", "number=a,name=b", undefined, ["1 A", "2 B"]],
  ["Matrikel;Person\n1;A", "number=A,name=B", undefined, ["1 A"]],
  ["Kurs;Eins\nKonto;Person\nab;A", "username=konto,name=Person", undefined, ["ab A"]],
  ["Konto;Person\nab;A", "username=A,name=B", 1, ["ab A"]],
  ["Username,ID,Name\nab,1,A", "username=-", undefined, ["1 A"]],
  ["ID,Name\n1,A", "name=Z", undefined, ["noSuchColumn"]],
  ["1,A\n2,B", "", undefined, ["noNameColumn", "noKeyColumn"]],
])("maps %j by %s", async (source, columns, headerRow, expected) => {
  expect(await read(source, { columns: columnChoices(columns), headerRow })).toEqual(expected);
});

describe("a workbook", () => {
  const HEADER = ["學號", "姓名"];

  it("keeps the zeros of text and of a number format, and every digit of a long number", async () => {
    const bytes = await workbook([HEADER, ["00123", "A"], [{ padded: 124 }, "B"], [202400000001, "C"]]);
    expect(await read(bytes)).toEqual(["00123 A", "00124 B", "202400000001 C"]);
  });

  it("is refused by row for a number that Excel has cut to 15 digits", async () => {
    expect(await read(await workbook([[], HEADER, [], [2.02400000000001e17, "A"]]))).toEqual(["A4 rounded"]);
  });

  it("says which of its sheets was read", async () => {
    const { entries, notes } = await readRoster(await workbook([["Read me"]], [HEADER, [1, "A"]]));
    expect([entries.length, notes[0].values]).toEqual([1, { name: "Sheet2" }]);
  });
});

it("refuses what is past a limit", async () => {
  const students = Array.from({ length: ROSTER_LIMITS.students + 1 }, (_, index) => `${index},A`);
  const sources = [
    Buffer.alloc(ROSTER_LIMITS.bytes + 1, "a"),
    `ID,Name\n${students.join("\n")}`,
    `ID,Name${"\n".repeat(ROSTER_LIMITS.rows)}1,A`,
    `ID,Name${",".repeat(ROSTER_LIMITS.columns)}`,
    await workbook(" ".repeat(ROSTER_LIMITS.unpackedBytes)),
    await workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
  ];
  for (const source of sources) expect(await read(source)).toBe("tooLarge");
});
