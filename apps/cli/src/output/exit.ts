/** Hosts block a call on exit code 2, so a hook that is misused or fails needs no code of its own. */
export const EXIT = { ok: 0, refused: 1, misuse: 2, ask: 3 } as const;
