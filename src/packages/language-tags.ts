/** The ICPC format's language codes may have a region but no script, so there a region stands for its script. */
const REGIONS = [
  ["zh-Hant", "zh-TW"],
  ["zh-Hans", "zh-CN"],
] as const;

export function tagOfCode(code: string): string {
  return REGIONS.find(([, region]) => region === code)?.[0] ?? code;
}

export function codeOfTag(tag: string): string {
  return REGIONS.find(([script]) => script === tag)?.[1] ?? /^[a-z]{2,3}(-[A-Z]{2}$)?/.exec(tag)?.[0] ?? "en";
}
