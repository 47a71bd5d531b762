import type { StandingsProblem, StandingsRow } from "../rules/contests/ranking.js";

export type RowJson = Omit<StandingsRow, "key" | "participantId" | "cells"> & {
  readonly user: string;
  readonly cells: StandingsRow["cells"][number][];
};

/** A row as the API and the command line give it. */
export function rowJson(row: StandingsRow): RowJson {
  const { rank, key, name, organization, unranked, virtual, solved, penalty, score, cells } = row;
  return {
    rank,
    user: key,
    name,
    organization,
    unranked,
    virtual,
    solved,
    penalty,
    score,
    cells: [...cells],
  };
}

export function problemJson({
  label,
  tries,
  solves,
  pending,
}: StandingsProblem): Omit<StandingsProblem, "id"> {
  return { label, tries, solves, pending };
}
