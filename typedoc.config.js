// The reference: `npm run reference`. TypeDoc finds each package's entry points in its `exports`.

/** Names each module as a program imports it, and leaves out those that only the apps may use. */
function publicModules({ converter }) {
  converter.on("resolveBegin", ({ project }) => {
    for (const module of [...project.children]) {
      if (module.name.startsWith("internal")) project.removeReflection(module);
      else module.name = [project.packageName, module.name].filter(Boolean).join("/");
    }
  });
}

export default {
  name: "WordTangle",
  entryPoints: ["packages/core", "packages/io"],
  entryPointStrategy: "packages",
  packageOptions: {
    readme: "none",
    disableSources: true,
    // The project's own TypeScript checks the types. TypeDoc's is an older one.
    skipErrorChecking: true,
    validation: { notExported: false },
  },
  plugin: [publicModules],
  validation: { notExported: false },
  treatWarningsAsErrors: true,
  readme: "none",
  out: "reference",
};
