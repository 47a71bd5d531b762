import { ROSTER_FIELDS, type RosterField } from "../rules/courses/roster.js";
import { append } from "../rules/lists.js";

/** Without case, spaces or punctuation. An earlier one wins. */
const HEADERS: Record<RosterField, string> = {
  number: `studentnumber studentno studentnum studentid studentidnumber 學號 学号 學生學號 学生学号 學生編號 学生编号
    學生證號 学生证号 學籍號 学籍号 學工號 学工号 學號工號 学号工号 sisuserid sisid idnumber idno matriculationnumber
    matricnumber matricno registrationnumber regno rollnumber rollno stuid sid 識別碼 id number 編號 编号`,
  name: `fullname studentname 姓名 學生姓名 学生姓名 中文姓名 真實姓名 真实姓名 全名 realname name student 學生 学生
    displayname sortablename chinesename englishname 英文姓名`,
  lastName: "lastname surname familyname last 姓 姓氏",
  firstName: "firstname givenname givennames forename forenames first 名 名字",
  username: `username 使用者名稱 用户名 用戶名 用戶名稱 帳號 账号 帐号 賬號 登入帳號 登录名 sisloginid loginid login
    loginname netid account userid user`,
  email: `email emailaddress studentemail 電子郵件 电子邮件 電子郵件地址 电子邮件地址 電子郵件信箱 電子信箱 電子郵箱
    电子邮箱 郵箱 邮箱 邮箱地址 信箱 電郵 电邮 mail`,
  section: `section sections class classname 班級 班级 班別 班别 系級 系级 教学班 行政班 班级名称 班 group groups
    組別 组别 分組 分组 小組 小组`,
  canvasId: "canvasid canvasuserid",
};

const MEANINGS = new Map(
  ROSTER_FIELDS.flatMap((field) =>
    HEADERS[field].split(/\s+/).map((header, rank) => [header, { field, rank }] as const),
  ),
);

export function headerKey(cell: string): string {
  return cell
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("#", "no")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Also reads "Name (required)", and either half of "學號 Student ID". */
function meaningOf(cell: string): { field: RosterField; rank: number } | undefined {
  const bare = headerKey(cell.replace(/[(（[].*/, ""));
  const halves = /^\p{sc=Han}+[a-z]+$|^[a-z]+\p{sc=Han}+$/u.test(bare) ? bare.match(/[a-z]+|[^a-z]+/g) : [];
  const chineseFirst = (halves ?? []).sort().reverse();
  return [headerKey(cell), bare, ...chineseFirst].map((key) => MEANINGS.get(key)).find(Boolean);
}

/** The columns that best fit each field that the row names. More than one is a tie. */
export function fieldsIn(cells: readonly string[]): Map<RosterField, number[]> {
  const keys = cells.map((cell) => cell && headerKey(cell));
  // Beside these, "ID" is Canvas's own, and no student number.
  const isCanvas = keys.includes("sisloginid") || keys.includes("sisuserid");
  const meanings = cells.flatMap((cell, column) => {
    const meaning = cell ? meaningOf(isCanvas && keys[column] === "id" ? "Canvas ID" : cell) : undefined;
    return meaning ? [{ ...meaning, column }] : [];
  });
  const fields = new Map<RosterField, number[]>();
  for (const { field, rank, column } of meanings) {
    if (meanings.some((other) => other.field === field && other.rank < rank)) continue;
    append(fields, field, column);
  }
  return fields;
}

export const NAME_FIELDS = ["name", "lastName", "firstName"] as const;
/** In the order in which they give the username. */
export const KEY_FIELDS = ["username", "number", "email", "canvasId"] as const;

/** How much a row looks like a header: 0 unless it names two fields. */
export function headerScore(cells: readonly string[]): number {
  const fields = fieldsIn(cells);
  if (fields.size < 2) return 0;
  const suffices = [NAME_FIELDS, KEY_FIELDS].every((group) => group.some((field) => fields.has(field)));
  return fields.size + (suffices ? ROSTER_FIELDS.length : 0);
}

/** The header is among this many first rows. */
export const HEAD_ROWS = 50;
