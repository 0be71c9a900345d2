/** The layering of docs/architecture.md. */
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    forbid("shared-imports-neither-side", { path: "^src-shared/" }, { path: "^src-(main|renderer)/" }),
    forbid("main-never-imports-renderer", { path: "^src-main/" }, { path: "^src-renderer/" }),
    forbid("renderer-never-imports-main", { path: "^src-renderer/" }, { path: "^src-main/" }),
    forbid(
      "no-node-in-the-page",
      { path: "^src-(shared|renderer)/", pathNot: "/vite\\.config\\.ts$" },
      { dependencyTypes: ["core"] },
    ),
    forbid(
      "engine-and-strategy-import-only-shared",
      { path: "^src-main/(engine|strategy)/" },
      { path: "^src-main/", pathNot: "^src-main/$1/" },
    ),
    forbid(
      "only-the-shell-imports-electron",
      { pathNot: "^src-main/electron/" },
      { path: "^(electron$|src-main/electron/)" },
    ),
    forbid("source-never-imports-tooling", { path: "^src-" }, { path: "^(test|scripts)/" }),
    forbid(
      "an-installed-package-has-no-dev-libraries",
      { path: "^src-(main|shared)/", pathNot: "^src-main/electron/" },
      { dependencyTypes: ["npm-dev", "npm-no-pkg"], dependencyTypesNot: ["type-only"] },
    ),
    forbid("every-import-resolves", {}, { couldNotResolve: true }),
    forbid("no-cycles-between-files", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    { ...forbid("no-cycles-between-folders", { path: "^src-" }, { circular: true }), scope: "folder" },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^src-main/electron/dist/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
