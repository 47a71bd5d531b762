import { z } from "zod";
import { type Message, message } from "../message.js";
import { Refusal } from "../refusal.js";

/** `loop` is a loop of any kind. */
export const CONSTRUCTS = ["loop", "for", "while", "recursion"] as const;
export type Construct = (typeof CONSTRUCTS)[number];
export const STANCES = ["forbid", "require"] as const;
export type Stance = (typeof STANCES)[number];
export const FEATURES = ["calls", "imports", "constructs"] as const;
export type Feature = (typeof FEATURES)[number];

/** The cause of a report on a program that was not run for breaking a rule. Like a compile error, it costs no try. */
export const BROKEN_RULES = "sourceRule.broken";

const MOST_NAMES = 100;
const MOST_TOLD = 5;
const NAMES = {
  calls: /^[\p{L}_$][\p{L}\p{N}_$]*((\.|::)[\p{L}_$][\p{L}\p{N}_$]*)*$/u,
  imports: /^[\p{L}\p{N}_@][\p{L}\p{N}_@+./:-]*$/u,
};
const LONGEST_NAME = 100;

const features = z.strictObject({
  calls: z.array(z.string()).optional().describe("Functions and methods, such as sorted or Arrays.sort."),
  imports: z.array(z.string()).optional().describe("Modules, packages and headers."),
  constructs: z.array(z.enum(CONSTRUCTS)).optional(),
});
export const sourceRules = z.strictObject({ forbid: features.optional(), require: features.optional() });
export type SourceRules = z.output<typeof sourceRules>;

export interface Breach {
  readonly stance: Stance;
  readonly feature: Feature;
  readonly name: string;
  /** Of something forbidden. A lone file's name is empty. */
  readonly place?: { readonly file: string; readonly line: number };
  /** What stands on that line, where it is not `name`. */
  readonly through?: string;
}

/** Names as people list them, with commas, spaces or line breaks between. */
export function namesIn(typed: string): string[] {
  return typed
    .normalize("NFKC")
    .replace(/\([^()]*\)/g, "")
    .split(/[\s,;、]+/)
    .filter((word) => !["", "import", "#include"].includes(word));
}

function checkedNames(feature: keyof typeof NAMES, given: readonly string[] = []): string[] {
  const names = given.map((name) => name.trim().replace(/^[.<"']|(\(\)|!|\.\*|[>"'])$/g, ""));
  const odd = names.find((name) => name.length > LONGEST_NAME || !NAMES[feature].test(name));
  if (odd !== undefined)
    throw new Refusal("invalid", `sourceRule.badName.${feature}`, { name: odd.slice(0, LONGEST_NAME) });
  const keyword = names.find((name) => CONSTRUCTS.some((construct) => construct === name));
  if (keyword) throw new Refusal("invalid", "sourceRule.keyword", { name: keyword });
  if (names.length > MOST_NAMES) throw new Refusal("invalid", "sourceRule.tooMany", { limit: MOST_NAMES });
  return [...new Set(names)];
}

/** Every rule, one by one. */
export function listedRules(rules: SourceRules = {}): Breach[] {
  return STANCES.flatMap((stance) =>
    FEATURES.flatMap((feature) =>
      (rules[stance]?.[feature] ?? []).map((name) => ({ stance, feature, name })),
    ),
  );
}

function refuseContradiction(rules: SourceRules): void {
  for (const { stance, feature, name } of listedRules(rules)) {
    const forbidden: readonly string[] = rules.forbid?.[feature] ?? [];
    const covering = name === "for" || name === "while" ? [name, "loop"] : [name];
    const isImpossible =
      covering.some((one) => forbidden.includes(one)) ||
      (name === "loop" && forbidden.includes("for") && forbidden.includes("while"));
    if (stance === "require" && isImpossible)
      throw new Refusal("invalid", "sourceRule.contradiction", { name: subjectOf(feature, name) });
  }
}

/** Rules as they are stored: tidied, without empty parts, and nothing if there is none. */
export function checkedRules(given: SourceRules = {}): SourceRules | undefined {
  const stances = STANCES.flatMap((stance) => {
    const { calls, imports, constructs = [] } = given[stance] ?? {};
    const lists = Object.entries({
      calls: checkedNames("calls", calls),
      imports: checkedNames("imports", imports),
      constructs: CONSTRUCTS.filter((construct) => constructs.includes(construct)),
    }).filter(([, names]) => names.length > 0);
    return lists.length > 0 ? [[stance, Object.fromEntries(lists)]] : [];
  });
  const rules: SourceRules = Object.fromEntries(stances);
  refuseContradiction(rules);
  return stances.length > 0 ? rules : undefined;
}

function subjectOf(feature: Feature, name: string): Message | string {
  return feature === "constructs" ? message(`sourceRule.construct.${name}`) : name;
}

/** A sentence for each kind of rule that a problem has. */
export function ruleFacts(rules: SourceRules | undefined): Message[] {
  if (!rules) return [];
  const facts = STANCES.flatMap((stance) => {
    const { constructs = [], ...named } = rules[stance] ?? {};
    return [
      ...Object.entries(named).map(([feature, names]) =>
        message(`sourceRule.fact.${stance}.${feature}`, { names: names.join(", ") }),
      ),
      ...constructs.map((construct) => message(`sourceRule.fact.${stance}.${construct}`)),
    ];
  });
  return [...facts, message("sourceRule.fact.free")];
}

function sentenceOf({ stance, feature, name, place, through }: Breach): Message {
  const subject = subjectOf(feature, name);
  const what = through ? message("sourceRule.through", { name: subject, through }) : subject;
  const where = place && message(place.file ? "sourceRule.lineOf" : "sourceRule.line", place);
  return message(`sourceRule.breach.${stance}.${feature}`, { name: what, where: where ?? "" });
}

/** The first few, as one message. */
export function breachMessage(breaches: readonly Breach[]): Message | undefined {
  const sentences = breaches.slice(0, MOST_TOLD).map(sentenceOf);
  if (breaches.length > MOST_TOLD)
    sentences.push(message("sourceRule.more", { count: breaches.length - MOST_TOLD }));
  if (sentences.length === 0) return undefined;
  return sentences.reduceRight((second, first) => message("result.then", { first, second }));
}
