import type Sqlite from "better-sqlite3";
import { isBusy } from "./exclusive.js";
import { openCurrent } from "./schema.js";

const LOCK_WAIT_MS = 5000;

/** SQLite has neither kind of value, so a query asks for one by a column's name: `title_json AS "title:json"`. */
const DECODERS: Readonly<Record<string, (stored: unknown) => unknown>> = {
  json: (stored) => JSON.parse(String(stored)),
  flag: (stored) => stored === 1,
};

/** The other way, a boolean is stored as 0 or 1, and a list or an object as JSON. */
function encoded(value: unknown): unknown {
  if (typeof value === "boolean") return Number(value);
  return value && typeof value === "object" ? JSON.stringify(value) : value;
}

function bound({ names }: Prepared, parameters: readonly unknown[]): unknown[] {
  const [given] = parameters;
  if (!names || !given || typeof given !== "object") return parameters.map(encoded);
  const values: Record<string, unknown> = {};
  for (const name of names) if (name in given) values[name] = encoded(Reflect.get(given, name));
  return [values];
}

interface Prepared {
  readonly names: readonly string[] | null;
  readonly statement: Sqlite.Statement;
  readonly decode: (row: unknown) => unknown;
}

function prepare(sqlite: Sqlite.Database, sql: string): Prepared {
  const statement = sqlite.prepare(sql);
  const names = sql.match(/(?<=\W:)\w+/g);
  const columns = statement.reader ? statement.columns().map(({ name }) => name.split(":")) : [];
  if (!columns.some(([, kind = ""]) => kind in DECODERS)) return { names, statement, decode: (row) => row };
  const decode = (values: unknown): unknown => {
    const row: Record<string, unknown> = {};
    for (const [index, [name = "", kind = ""]] of columns.entries()) {
      const stored = (values as unknown[])[index];
      row[name] = DECODERS[kind] ? DECODERS[kind](stored) : stored;
    }
    return row;
  };
  return { names, statement: statement.raw(), decode };
}

/** SQLite with its statements prepared once. Parameters are positional, or one object for `:names`. */
export class Database {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Prepared>();
  #lockedOut = false;

  constructor(file: string) {
    this.#sqlite = openCurrent(file);
  }

  get<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    // A write commits after its last row, and `get` would not hear of a failure there.
    return this.#execute(sql, parameters, ({ statement, decode }, values) => {
      const row = statement.readonly ? statement.get(...values) : statement.all(...values)[0];
      return row && decode(row);
    }) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#execute(sql, parameters, ({ statement, decode }, values) =>
      statement.all(...values).map(decode),
    ) as Row[];
  }

  exists(sql: string, ...parameters: unknown[]): boolean {
    return this.get(sql, ...parameters) !== undefined;
  }

  /** The first column of the first row. Undefined if there is no row, or it holds NULL. */
  value<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    return Object.values<Value>(this.get(sql, ...parameters) ?? {})[0] ?? undefined;
  }

  /** The second column of a query, by its first. */
  pairs<Key, Value>(sql: string, ...parameters: unknown[]): Map<Key, Value> {
    return new Map(this.all<object>(sql, ...parameters).map((row) => Object.values(row) as [Key, Value]));
  }

  /** The values of a query that selects one column. */
  column<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.all<object>(sql, ...parameters).map((row) => Object.values(row)[0]);
  }

  /** Returns how many rows changed. */
  run(sql: string, ...parameters: unknown[]): number {
    return this.#run(sql, parameters).changes;
  }

  /** Returns the new row's id. */
  insert(sql: string, ...parameters: unknown[]): number {
    return Number(this.#run(sql, parameters).lastInsertRowid);
  }

  /** Takes the write lock first: a deferred transaction fails if another process writes meanwhile. */
  transaction<Value>(work: () => Value): Value {
    return this.#write(() => this.#sqlite.transaction(work).immediate());
  }

  /** Undoes all that the work wrote, and gives what it found. The work must fill no cache from its own writes. */
  rehearse<Value>(work: () => Value): Value {
    this.#write(() => this.#sqlite.exec("BEGIN IMMEDIATE"));
    try {
      return work();
    } finally {
      if (this.inTransaction) this.#sqlite.exec("ROLLBACK");
    }
  }

  /** Does not wait for the disk. It survives a crash, but a power cut may undo it until the next ordinary write. */
  unflushedTransaction<Value>(work: () => Value): Value {
    this.#sqlite.pragma("synchronous = NORMAL");
    try {
      return this.transaction(work);
    } finally {
      this.#sqlite.pragma("synchronous = FULL");
    }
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

  #run(sql: string, parameters: unknown[]): Sqlite.RunResult {
    return this.#execute(sql, parameters, ({ statement }, values) => statement.run(...values));
  }

  #execute<Value>(
    sql: string,
    given: unknown[],
    use: (prepared: Prepared, values: unknown[]) => Value,
  ): Value {
    const prepared = this.#statements.get(sql) ?? prepare(this.#sqlite, sql);
    this.#statements.set(sql, prepared);
    const work = (): Value => use(prepared, bound(prepared, given));
    return prepared.statement.readonly ? work() : this.#write(work);
  }

  /** Waiting for the lock holds up the whole process, so after one wait in vain none waits until a write gets in. */
  #write<Value>(write: () => Value): Value {
    try {
      const value = write();
      if (this.#lockedOut) this.#noteLockedOut(false);
      return value;
    } catch (error) {
      if (isBusy(error)) this.#noteLockedOut(true);
      throw error;
    }
  }

  #noteLockedOut(lockedOut: boolean): void {
    this.#lockedOut = lockedOut;
    this.#sqlite.pragma(`busy_timeout = ${lockedOut ? 0 : LOCK_WAIT_MS}`);
  }
}

/** The row that a foreign key promises. */
export function present<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new Error("A row that the database refers to is missing");
  return row;
}
