/** The rules that no table holds, under their headings in the rule reference. A test checks them against the source. */
export const OTHER_RULES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "Rules for paths": {
    "path.inside path.temp path.host": "The path is in a root, the temp folder or the agent host's own files.",
    "path.installed": "The path is installed software, which `strict` alone may not read.",
    "path.outside": "The path is outside the roots. Only `permissive` allows reading it, and asks before a change.",
    "path.protected": "The path is protected, or holds a protected path.",
    "path.repository": "The folder to be removed holds a git repository.",
    "path.read-only path.unlisted-changes": "The request changes, or may change, what `paths.writable` does not list.",
    "path.invalid": "The path cannot be resolved.",
    "path.symlink path.hardlink": "The policy denies this kind of link.",
    "path.root": "A root may not be moved or removed.",
    "path.changed": "Another program changed the path during the operation.",
    "file.special file.size": "The file is not an ordinary file, or is too large.",
  },
  "Rules for secrets": {
    "secret.file secret.none": "The file is, or is not, one of the [secret files](#secret-files).",
    "secret.content": "The file holds a secret, and raw bytes cannot be redacted.",
    "secret.placeholder": "A placeholder would overwrite a real secret.",
    "secret.exposed": "After the edit, a secret would no longer be redacted.",
  },
  "Rules from your policy": {
    "command.user-allow command.user-ask command.user-deny": "The command matches one of your rules.",
    "network.allow network.deny": "The host is on that list.",
    "network.private": "A name led to a private address that is not allowed.",
    "network.proxy": "The proxy judges each connection of this confined command.",
  },
  "Rules for undo and confinement": {
    "undo.saved": "What the command discards is saved first, so it is allowed.",
    "undo.too-large undo.unsaved": "What would be lost cannot be saved, or its save failed.",
    "undo.evicted": "Steps were dropped early, to keep the store within its size.",
    "undo.restore": "Steps were undone. This appears only in the log.",
    "confine.lift": "Code would run unconfined, so a person is asked.",
    "confine.mixed": "The line joins code with a program that needs credentials. Run them separately.",
    "confine.unavailable": "Nothing can confine code on this machine.",
    "confine.git": "A confined git command would stop halfway, at a file that it may not change.",
    "confine.undone": "A confined command's change to a protected path was taken back.",
  },
  "Rules for failures": {
    "approval.stale": "The request's effects changed while a person was being asked.",
    "audit.failed": "The request could not be logged, so it was not carried out.",
    "guard.error": "The request is malformed, or a guard failed.",
  },
};
