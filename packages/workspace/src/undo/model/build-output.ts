/** Folders that tools fill, by their usual names. They are saved like any other, and only shown in short. */
const BUILD_FOLDERS = new Set(
  `dist build out target coverage htmlcov obj _build _site storybook-static __pycache__ node_modules .venv
  .next .nuxt .output .svelte-kit .turbo .parcel-cache .cache .gradle .pytest_cache .mypy_cache .ruff_cache`.split(
    /\s+/,
  ),
);
/** Below these, a folder such as "build" is a person's own. */
const SOURCE_FOLDERS = new Set(["src", "lib", "app"]);

/** The folder of build output that a path lies in. */
export function buildFolderOf(path: string): string | undefined {
  const folders = path.split("/").slice(0, -1);
  const firstSource = folders.findIndex((name) => SOURCE_FOLDERS.has(name));
  const at = folders.findIndex(
    (name, depth) => BUILD_FOLDERS.has(name) && (firstSource < 0 || depth < firstSource || !/^[a-z]+$/.test(name)),
  );
  return at < 0 ? undefined : folders.slice(0, at + 1).join("/");
}
