/** `domjudge` is the draft of the ICPC format that DOMjudge and problemtools both read. */
export const EXPORT_FORMATS = ["domjudge", "2025-09"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
export const DEFAULT_EXPORT_FORMAT: ExportFormat = "domjudge";
