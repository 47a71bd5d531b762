import type { RuleName } from "../model.js";
import type { RuleDefinition } from "./definition.js";
import { GRAPH_RULES } from "./graphs.js";
import { GRID_RULES } from "./grids.js";
import { LETTER_RULES } from "./letters.js";
import { ORDER_RULES } from "./order.js";
import { VALUE_RULES } from "./single.js";

/** Each rule's words are under its name in patternRule.yaml. */
export const RULES: Readonly<Record<RuleName, RuleDefinition>> = {
  ...ORDER_RULES,
  ...VALUE_RULES,
  ...LETTER_RULES,
  ...GRAPH_RULES,
  ...GRID_RULES,
};

export const RULE_NAMES = Object.keys(RULES) as readonly RuleName[];
