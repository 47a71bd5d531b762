// Each room may import only from the rooms listed before it (docs/architecture.md).
const rooms =
  "rules kit patterns resources files blobs store sandbox languages judge statements syntax similarity pool packages importers feeds rosters queue actions web cli".split(
    " ",
  );

const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

module.exports = {
  forbidden: [
    forbid("no-cycles", "", { circular: true }),
    forbid("resolvable", "", { couldNotResolve: true }),
    ...rooms.slice(0, -1).map((room, index) =>
      forbid(`${room}-imports-upwards`, `^src/${room}/`, {
        path: `^src/(${rooms.slice(index + 1).join("|")})/`,
      }),
    ),
    forbid(
      "judging-needs-no-database",
      "^(src/(sandbox|languages|judge|statements|syntax|similarity|pool|packages|importers|feeds|rosters)|workers)/",
      {
        path: "^src/store/",
      },
    ),
    forbid("web-goes-through-actions", "^src/web/", {
      path: "^src/store/",
      dependencyTypesNot: ["type-only"],
    }),
    // Those two files wire the rooms together.
    forbid("commands-go-through-actions", "^src/cli/(?!(site|server)\\.ts$)", {
      path: "^src/(store|web/api)/",
    }),
    forbid("client-stands-alone", "^src/client/", { path: "^src/(?!client/)" }),
    forbid("problems-use-only-the-kit", "^problems/", { path: "^src/(?!kit/index)" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^problems/[^/]+/submissions/" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
