type Code = "ERR_UNDO_STEP" | "ERR_UNDO_STORE" | "ERR_UNDO_TIMEOUT" | "ERR_UNDO_CHANGED";

export function failure(code: Code, message: string): Error {
  return Object.assign(new Error(message), { code });
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}
