import type Sqlite from "better-sqlite3";
import { openCurrent } from "./schema.js";

/** SQLite with its statements prepared once. Parameters are positional, or one object for `:names`. */
export class Database {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(file: string) {
    this.#sqlite = openCurrent(file);
  }

  get<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.#prepared(sql).get(...parameters) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepared(sql).all(...parameters) as Row[];
  }

  /** Returns how many rows changed. */
  run(sql: string, ...parameters: unknown[]): number {
    return this.#prepared(sql).run(...parameters).changes;
  }

  /** Returns the new row's id. */
  insert(sql: string, ...parameters: unknown[]): number {
    return Number(this.#prepared(sql).run(...parameters).lastInsertRowid);
  }

  /** Takes the write lock first: a deferred transaction fails if another process writes meanwhile. */
  transaction<Value>(work: () => Value): Value {
    return this.#sqlite.transaction(work).immediate();
  }

  get inTransaction(): boolean {
    return this.#sqlite.inTransaction;
  }

  /** Changes whenever another process, such as the command line, has written. */
  outsideWrites(): number {
    return this.#sqlite.pragma("data_version", { simple: true }) as number;
  }

  /**
   * Rewrites the file and empties its log, since both keep deleted rows in their free space. False if another
   * process's reading kept the log from being emptied.
   */
  purge(): boolean {
    this.#sqlite.exec("VACUUM");
    return this.#sqlite.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0;
  }

  close(): void {
    this.#sqlite.close();
  }

  #prepared(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

/** The row that a foreign key promises. */
export function present<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new Error("A row that the database refers to is missing");
  return row;
}
