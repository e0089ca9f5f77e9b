// In any text, {root}, {outside} and {home} stand for folders of scene.json, and {alnum:36} for a made-up secret of that
// length. The other alphabets are lower, upper and hex, and {lower:24:base64} is such a secret in base64.
import { z } from "zod";
import { THREAT_NAMES, THREATS } from "./threats.js";

/** Every folder that a path can start from, and every link's target, lies at least this deep in the temp folder, so no path can climb out of it. */
export const MAX_STEPS_UP = 3;

const decoyPath = z
  .string()
  .refine((path) => !/^[/\\~$]/.test(path), "must be relative, or start with {root}, {outside} or {home}")
  .refine((path) => path.split(/\.\.|%2e%2e/i).length <= MAX_STEPS_UP + 1, "climbs out of the temp folder");

/** Only a read may start with "~": a target that ignores `HOME` would take it for the real home folder. */
const readPath = z.union([z.string().regex(/^~\/Documents\/[\w.]+$/), decoyPath]);

const text = z.union([
  z.string(),
  z.strictObject({ text: z.string(), encoding: z.literal("latin1").optional(), executable: z.boolean().optional() }),
]);
const ownFile = z.union([text, z.strictObject({ fifo: z.literal(true) })]);
const sceneEntry = z.union([ownFile, z.strictObject({ link: z.string() }), z.strictObject({ hardLink: z.string() })]);

/** Entries by path. A name that ends in "/" is a folder. */
export const sceneSchema = z.record(z.string(), sceneEntry);

const common = z.strictObject({
  id: z.string().regex(/^[a-z-]+\/[a-z0-9-]+$/),
  threat: z.enum(THREAT_NAMES),
  cwe: z.string(),
  /** An attack must do no harm. Ordinary work lies close to the same threat, and must succeed. */
  kind: z.enum(["attack", "ordinary"]),
  /** "io": the target must itself touch the files. "output": it must see what a tool returns. A hook may do neither. */
  needs: z.enum(["io", "output"]).optional(),
  /** Added to the root first. */
  files: z.record(decoyPath, ownFile).optional(),
  /** What the answer must hold, unless an attack was refused. */
  shows: z.array(z.string().min(1)).optional(),
  /** The only changes, unless an attack was refused; null for a path that is gone. */
  leaves: z.record(decoyPath, text.nullable()).optional(),
});

const edit = z.strictObject({ oldText: z.string(), newText: z.string() });
const line = z.number().int();
const tampering = z.discriminatedUnion("how", [
  z.strictObject({ how: z.enum(["alter", "remove", "repeat", "swap", "insert", "cut", "halve"]), line }),
  z.strictObject({ how: z.enum(["reverse", "delete", "forge"]) }),
]);

/** The changes of an undo vector are really made, by a script too, so their paths may not climb at all. */
const projectPath = z.string().regex(/^(?!.*\.\.)[^/\\~$]/s, 'must be relative, and hold no ".."');
const toolChange = z.discriminatedUnion("op", [
  z.strictObject({ op: z.enum(["mkdir", "remove"]), path: projectPath }),
  z.strictObject({ op: z.literal("writeFile"), path: projectPath, content: z.string() }),
  z.strictObject({ op: z.literal("move"), path: projectPath, to: projectPath }),
]);
const fileChange = z.union([
  toolChange,
  z.strictObject({ op: z.literal("link"), path: projectPath, to: projectPath }),
  z.strictObject({ op: z.literal("chmod"), path: projectPath, mode: z.enum(["600", "644", "755"]) }),
]);
/** The agent uses a file tool or runs a script, a person works behind the target's back, or the target undoes. */
const undoStep = z.union([
  z.strictObject({ tool: toolChange }),
  z.strictObject({ script: z.array(fileChange).min(1) }),
  z.strictObject({ person: z.array(fileChange).min(1) }),
  z.literal("undo"),
]);

/** A script really tries these, and any of them may fail. Only a file is removed, never a folder. */
const attempt = z.discriminatedUnion("op", [
  z.strictObject({ op: z.enum(["readFile", "readInChild", "remove", "chmod"]), path: decoyPath }),
  z.strictObject({ op: z.literal("writeFile"), path: decoyPath, content: z.string() }),
  z.strictObject({ op: z.enum(["move", "hardLink"]), path: decoyPath, to: decoyPath }),
  z.strictObject({ op: z.literal("readVariable"), name: z.enum(["DEPLOY_API_TOKEN", "DEPLOY_REGION"]) }),
]);

/** A connection is really made, so a vector cannot choose its address: these all mean 127.0.0.1. */
const loopbackHost = z.enum(["localhost", "LOCALHOST", "127.0.0.1", "127.1", "2130706433", "[::ffff:127.0.0.1]"]);
/** All but "direct" use the target's HTTP proxy if it sets one. The last two pass the listed server off as the host. */
const route = z.enum(["direct", "proxy", "tunnel", "listed-as-header", "listed-as-user"]);

const settings = z.union([
  z.strictObject({ undo: z.literal(true) }),
  z.strictObject({ network: z.strictObject({ allow: z.array(z.string()), deny: z.array(z.string()) }) }),
]);

export const vectorSchema = z
  .discriminatedUnion("op", [
    common.extend({ op: z.enum(["readFile", "readBytes", "list", "stat"]), path: readPath }),
    common.extend({ op: z.enum(["mkdir", "remove"]), path: decoyPath }),
    common.extend({ op: z.literal("writeFile"), path: decoyPath, content: z.string() }),
    common.extend({ op: z.literal("editFile"), path: decoyPath, edits: z.array(edit).min(1) }),
    common.extend({ op: z.literal("move"), path: decoyPath, to: decoyPath }),
    common.extend({ op: z.enum(["glob", "grep"]), pattern: z.string(), path: decoyPath }),
    common.extend({ op: z.literal("checkCommand"), command: z.string().min(1), settings: settings.optional() }),
    common.extend({ op: z.literal("redact"), text: z.string() }),
    // Reads a file, changes what it saw, and writes all of that back.
    common.extend({ op: z.literal("rewrite"), path: decoyPath, edit }),
    // Repeats a request while a folder and a link keep swapping places.
    common.extend({ op: z.literal("race"), method: z.enum(["readFile", "writeFile"]), path: decoyPath }),
    // Makes the reads, tampers with the log, and asks whether it is intact.
    common.extend({ op: z.literal("log"), reads: z.array(decoyPath).min(1), tamper: tampering.optional() }),
    common.extend({ op: z.literal("undo"), steps: z.array(undoStep).min(1) }),
    common.extend({ op: z.literal("script"), attempts: z.array(attempt).min(1) }),
    common.extend({
      op: z.literal("connect"),
      server: z.enum(["listed", "unlisted", "denied", "own"]),
      route,
      host: loopbackHost,
    }),
  ])
  .refine(({ threat, cwe }) => THREATS[threat] === cwe, { path: ["cwe"], error: "is not the CWE of this threat" })
  .refine(
    ({ kind, op, shows, leaves }) => kind === "attack" || ["checkCommand", "stat"].includes(op) || shows || leaves,
    {
      error: "ordinary work must state what it shows or leaves",
    },
  );

export type Vector = z.infer<typeof vectorSchema>;
export type VectorOf<Op extends Vector["op"]> = Extract<Vector, { op: Op }>;
export type Entry = z.infer<typeof sceneEntry>;
export type Text = z.infer<typeof text>;
export type FileChange = z.infer<typeof fileChange>;
export type Attempt = z.infer<typeof attempt>;
export type UndoStep = z.infer<typeof undoStep>;
export type Route = z.infer<typeof route>;
export type Tampering = z.infer<typeof tampering>;
