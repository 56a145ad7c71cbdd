packages:
  - packages/*
  - apps/*
  - tools/*
onlyBuiltDependencies:
  - esbuild
