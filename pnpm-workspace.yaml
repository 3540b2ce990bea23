packages:
  - packages/*
  - apps/*
engineStrict: true
lockfileIncludeTarballUrl: false
ignoredBuiltDependencies:
  - core-js
  - esbuild
