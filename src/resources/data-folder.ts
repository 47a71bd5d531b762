// What a data folder holds.
export const DATABASE_FILE = "assay.db";
export const BLOBS_FOLDER = "blobs";
/** The owner's own packages. */
export const PACKAGES_FOLDER = "problems";
export const LANGUAGES_FILE = "languages.yaml";
export const TESTLIB_FILE = "testlib.h";
/** Copies of the database from before each migration. */
export const UPGRADES_FOLDER = "before-upgrade";

// These hold nothing that must be kept.
export const CACHE_FOLDER = "cache";
export const STAGING_FOLDER = "staging";
export const LOCK_FILE = "server.lock";
