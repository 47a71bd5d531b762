export const SETTINGS_FILE = "problem.yaml";
export const MODULE_FILE = "problem.ts";
export const PLAN_FILE = "assay.yaml";
export const HASHES_FILE = "generated.sha256";
