/** A remote judge, as it last reported. */
export interface WorkerStatus {
  readonly name: string;
  readonly languages: readonly string[];
  readonly judges: number;
  /** How many jobs it holds. */
  readonly busy: number;
  readonly seenAt: number;
}

export interface FleetStatus {
  /** Whether Redis answers. */
  readonly connected: boolean;
  readonly workers: readonly WorkerStatus[];
}

/** A site's remote judges. */
export class Fleet {
  /** Undefined without Redis. */
  status(): FleetStatus | undefined {
    return undefined;
  }
}
