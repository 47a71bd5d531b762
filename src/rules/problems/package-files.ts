export const SETTINGS_FILE = "problem.yaml";
export const MODULE_FILE = "problem.ts";
export const PLAN_FILE = "assay.yaml";
export const PATTERN_FILE = "pattern.txt";
export const UNIT_TESTS_FOLDER = "tests";
export const CALLS_FOLDER = "calls/";
export const STARTER_FOLDER = "starter";
export const HASHES_FILE = "generated.sha256";
/** What a module's bundle is called in the sandbox, beside the script that calls it. */
export const CONFINED_BUNDLE = "module.mjs";

/** The only scored group of a package that names none. */
export const SECRET_GROUP = "secret";
export const SECRET_FOLDER = "data/secret/";
export const SECRET_SETTINGS = `${SECRET_FOLDER}test_group.yaml`;
