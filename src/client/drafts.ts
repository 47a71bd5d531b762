/** A browser may refuse storage, or run out of it; what was written then lasts as long as the page. */
export class Drafts {
  readonly #written = new Map<string, string>();

  constructor(
    private readonly owner: string,
    private readonly problem: string,
  ) {}

  source(language: string): string | undefined {
    return this.#read("source", this.problem, language);
  }

  /** An empty source deletes the draft. */
  keepSource(language: string, source: string): void {
    this.#write(source, "source", this.problem, language);
  }

  /** The one last used on this problem, or else on any. */
  language(): string | undefined {
    return this.#read("language", this.problem) ?? this.#read("language");
  }

  keepLanguage(language: string): void {
    this.#write(language, "language", this.problem);
    this.#write(language, "language");
  }

  #key(path: string[]): string {
    return JSON.stringify(["assay", this.owner, ...path]);
  }

  #read(...path: string[]): string | undefined {
    const key = this.#key(path);
    try {
      return (this.#written.get(key) ?? localStorage.getItem(key)) || undefined;
    } catch {
      return undefined;
    }
  }

  #write(value: string, ...path: string[]): void {
    const key = this.#key(path);
    this.#written.set(key, value);
    try {
      if (value) localStorage.setItem(key, value);
      else localStorage.removeItem(key);
    } catch {}
  }
}
