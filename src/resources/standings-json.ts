import type { StandingsProblem, StandingsRow } from "../rules/contests/ranking.js";

type RowJson = Omit<StandingsRow, "key" | "participantId" | "cells"> & {
  readonly user: string;
  readonly cells: StandingsRow["cells"][number][];
};

/** A row as the API and the command line give it. */
export function rowJson({ participantId, rank, key, cells, ...rest }: StandingsRow): RowJson {
  return { rank, user: key, ...rest, cells: [...cells] };
}

export function problemJson({ id, ...problem }: StandingsProblem): Omit<StandingsProblem, "id"> {
  return problem;
}
