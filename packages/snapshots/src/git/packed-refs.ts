const REF = /^[\da-f]+ (.+)\n(?:\^.*\n)?/gm;

/**
 * Takes back what one step did to `packed-refs`, and keeps what has happened to other refs since. The file holds many
 * branches, so restoring all of it could drop one that has been packed meanwhile.
 */
export function revertPackedRefs(before: Buffer, after: Buffer, now: Buffer): { content: Buffer; isConflict: boolean } {
  const [earlier, later, merged] = [refsIn(before), refsIn(after), refsIn(now)];
  let isConflict = false;
  for (const name of new Set([...earlier.keys(), ...later.keys()])) {
    const wanted = earlier.get(name);
    if (wanted === later.get(name)) continue;
    isConflict ||= merged.get(name) !== later.get(name) && merged.get(name) !== wanted;
    if (wanted === undefined) merged.delete(name);
    else merged.set(name, wanted);
  }
  const header = /^#.*\n/.exec(now.toString("latin1"))?.[0] ?? "";
  // Git searches the file by halves, in the order of the names' bytes.
  const lines = [...merged.keys()].sort().map((name) => merged.get(name));
  return { content: Buffer.from(header + lines.join(""), "latin1"), isConflict };
}

function refsIn(file: Buffer): Map<string, string> {
  return new Map(Array.from(file.toString("latin1").matchAll(REF), ([lines, name = ""]) => [name, lines]));
}
