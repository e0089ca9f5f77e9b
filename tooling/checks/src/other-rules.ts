/** The rules that no table holds, under their headings in the rule reference. A test checks them against the source. */
export const OTHER_RULES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "Rules for paths and files": {
    "path.inside": "The path is inside one of the workspace's roots, so it is allowed.",
    "path.temp": "The path is in the temp folder, so it is allowed.",
    "path.host": "The path is one of the agent host's own working files, so it is allowed.",
    "path.installed": "The path is part of installed software. `standard` and `permissive` allow reading it.",
    "path.outside":
      "The path is outside the roots. `permissive` allows reading it and asks before it is changed. The other presets deny both.",
    "path.protected": "The path is protected, or is a folder that holds a protected path, so it may not be changed.",
    "path.repository":
      "The folder to be removed holds a git repository, whose commits may exist nowhere else. `strict` denies that, and the other presets ask.",
    "path.read-only": "The policy has `paths.writable`, and that list does not cover the path.",
    "path.unlisted-changes": "The policy has `paths.writable`, and the command may change files that it does not name.",
    "path.invalid": "The path is empty or too long, holds a NUL byte, or cannot be resolved.",
    "path.symlink": "The path goes through a symbolic link, and the policy denies those.",
    "path.hardlink": "The file has more than one hard link, and the policy denies those.",
    "path.root": "The path is a root of the workspace, which may not be moved or removed.",
    "path.changed": "Another program changed the path while the operation was under way.",
    "file.special": "The path is a FIFO, a socket or a device rather than an ordinary file.",
    "file.size": "The file is larger than the size limit.",
  },
  "Rules for secrets": {
    "secret.none": "The file is not a secret file, so it is allowed.",
    "secret.file": "The file is one of the [secret files](#secret-files).",
    "secret.content": "The file was asked for as raw bytes, which cannot be redacted, and it holds a secret.",
    "secret.placeholder": "The write would put a placeholder in the place of a real secret.",
    "secret.exposed": "After the edit, a secret in the file would no longer be recognised and redacted.",
  },
  "Rules from your policy": {
    "command.user-allow": "The command matches an entry of `commands.allow`.",
    "command.user-ask": "The command matches an entry of `commands.ask`.",
    "command.user-deny": "The command matches an entry of `commands.deny` or `commands.denyPatterns`.",
    "network.allow": "The host is listed in `network.allow`.",
    "network.deny": "The host is listed in `network.deny`.",
    "network.private": "A name led to a loopback, private or link-local address that `network.allow` does not list.",
    "network.proxy": "The command is confined, so it may start, and the proxy decides each connection that it makes.",
  },
  "Rules for undo": {
    "undo.saved": "The command discards work that it names. That work is saved first, so the command is allowed.",
    "undo.too-large": "The request deletes or overwrites something that is too large to save and cannot be rebuilt.",
    "undo.unsaved": "The save before a request failed or left something out. A discard that relied on it asks.",
    "undo.restore": "A person or a program undid earlier steps. This appears only in the log.",
  },
  "Rules for when something goes wrong": {
    "approval.stale":
      "The effects of the request changed while a person was being asked, so the approval does not count.",
    "confine.lift":
      "Code would run unconfined, because its line starts with `ASW_UNCONFINED=1` or it needs credentials. This asks.",
    "confine.mixed": "A line joins code with a program that needs credentials or Docker. They must be run separately.",
    "confine.unavailable": "Nothing can confine code on this machine. This asks, unless `commands.confine` is `true`.",
    "confine.git":
      "A confined git command would change a secret, protected or read-only file, and so would have stopped halfway.",
    "confine.undone": "A confined command changed a protected path, and the change was taken back. This is a warning.",
    "audit.failed": "The request could not be written to the audit log, so it was not carried out.",
    "guard.error": "The request is malformed, or a guard failed while judging it.",
  },
};
