/** A path without its letter case and Unicode form, which some file systems ignore. */
export function fold(path: string): string {
  return path.normalize().toLowerCase();
}
