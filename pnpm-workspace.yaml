packages:
  - packages/*
  - apps/*
engineStrict: true
lockfileIncludeTarballUrl: false
ignoredBuiltDependencies:
  - esbuild
