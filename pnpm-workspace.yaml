packages: [codegen, packages/*, servers/*, tests]
engineStrict: true
onlyBuiltDependencies: [esbuild]
