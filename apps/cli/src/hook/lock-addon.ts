// The hook's bundle has this in place of core's loader, whose `createRequire` no bundler can follow.
// The addon's package is a dozen small modules, which take a fifth of a hook call to load one by one.
export function loadAddon(): unknown {
  return require("fs-native-extensions");
}
