import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { hasCode } from "@asw/core/files";
import { ownTurn } from "@asw/core/locks";
import { AuditError, type AuditErrorCode, Fault } from "../base/errors.js";
import { makePrivateFolder, readIfPresent, writeWhole } from "../base/files.js";
import { rotateRemedy } from "../base/remedies.js";
import { originOf, parseCheckpoint, partOf, signCheckpoint, splitOrigin } from "../checkpoints/checkpoint.js";
import { loadSigner, type Signer } from "../checkpoints/keys.js";
import { checkpointBeside, logId, readRecord, recordFile, type SignerRecord } from "../checkpoints/record.js";
import { type Position, START } from "../format/line.js";
import { assertDescends } from "../read/descent.js";
import { passesThrough, walkChain } from "../read/lines.js";
import { type Rotation, rotationIn, rotationOf } from "../read/parts.js";
import { matchHead } from "../read/verify.js";
import { leafHash, MerkleTree } from "../tree/merkle.js";
import { type Lock, openLock } from "./lock.js";
import { NO_WAIT } from "./turns.js";

export interface Signed {
  checkpoint: string;
  publicKey: string;
}

/** The tree that the next checkpoint extends. */
interface Base {
  origin: string;
  position: Position;
  tree: MerkleTree;
  /** The first event as it was checked, which must be the one that gets signed. */
  rotation?: Rotation;
}

/** Signs only a tree that extends the last one signed, and reads only the lines added since. */
export class LogSigner {
  readonly #file: string;
  readonly #keyFile: string;
  readonly #maxUnreadBytes: number;

  constructor(file: string, keyFile: string, maxUnreadBytes = Infinity) {
    this.#file = file;
    this.#keyFile = keyFile;
    this.#maxUnreadBytes = maxUnreadBytes;
  }

  /** Not the writers' lock, so that appends go on meanwhile. Without native locks a log has one writer, and needs none. */
  openLock(): Lock {
    const record = recordFile(this.#keyFile, this.#file);
    makePrivateFolder(dirname(record));
    return openLock(`${record}.lock`) ?? NO_WAIT;
  }

  /** Whether a log of `count` events has grown by `every` since it was last signed, or has shrunk. */
  isDue(count: number, every: number): boolean {
    const added = count - (readRecord(this.#keyFile, this.#file)?.position.count ?? 0);
    return added >= every || added < 0;
  }

  /** Signs the log up to `end`. It must be flushed, or a power cut could leave it shorter than its checkpoint. */
  async sign(end: Position): Promise<Signed> {
    // Signing blocks for some milliseconds, and a server may close many logs at once.
    await ownTurn();
    const key = await loadSigner(this.#keyFile);
    const base = await this.#resume(key, end).catch((cause: unknown) => {
      if (cause instanceof Fault || hasCode(cause, "ENOENT")) {
        throw this.#refusal("AUDIT_CONTRADICTION", "it contradicts its last checkpoint", cause as Error);
      }
      if (!hasCode(cause, "AUDIT_BAD_SIGNATURE")) throw cause;
      throw this.#refusal("AUDIT_BAD_SIGNATURE", "its last checkpoint cannot be read", cause as Error);
    });
    return this.#extend(base, end, key);
  }

  /** Signs the part that a rotation has just begun, whatever state the earlier records are in. */
  async signNewPart({ part, previous }: Rotation, end: Position): Promise<Signed> {
    const key = await loadSigner(this.#keyFile);
    return this.#extend(this.#emptyBase(key, part, previous.checkpoint), end, key);
  }

  async #resume(key: Signer, end: Position): Promise<Base> {
    const record = readRecord(this.#keyFile, this.#file);
    const last = record?.checkpoint ?? checkpointBeside(this.#file);
    const rotation = rotationOf(this.#file);
    const part = rotation?.part ?? 1;
    if (last === undefined) return this.#emptyBase(key, part);

    const signed = parseCheckpoint(last);
    const signedPart = partOf(signed);
    if (rotation && signedPart < part) {
      // Another key made the rotation, or a crash came before the new part was signed.
      await assertDescends(this.#file, rotation, last);
      return { ...this.#emptyBase(key, part, last), rotation };
    }
    if (signedPart > part || (record && !passesThrough(this.#file, record.position))) {
      throw new Fault("rewritten", 1, "It was deleted, cut, edited or replaced since.");
    }
    const tree = new MerkleTree(record?.position.count, record?.peaks);
    if (record && tree.size === signed.size && tree.root() === signed.root) {
      return { origin: signed.origin, position: { ...record.position }, tree };
    }
    this.#assertCanRead(end.offset);
    const position = { ...START };
    return { origin: signed.origin, position, tree: await matchHead(this.#file, position, signed) };
  }

  async #extend({ origin, position, tree, rotation }: Base, end: Position, key: Signer): Promise<Signed> {
    const file = this.#file;
    this.#assertCanRead(end.offset - position.offset);
    const visit = (line: Buffer): void => {
      if (rotation && tree.size === 0 && !isDeepStrictEqual(rotationIn(line), rotation)) {
        throw new Fault("rewritten", 1, "Its first line changed while it was being read.");
      }
      tree.add(leafHash(line));
    };
    await walkChain(file, position, { visit, limit: end.count }).catch((cause: unknown) => {
      throw cause instanceof Fault ? this.#refusal("AUDIT_BROKEN", "its chain is broken", cause) : cause;
    });
    if (position.head !== end.head) throw this.#refusal("AUDIT_BROKEN", "it changed while it was being read");

    const checkpoint = signCheckpoint({ origin, size: tree.size, root: tree.root() }, key);
    const record: SignerRecord = { v: 1, checkpoint, position, peaks: tree.peaks };
    await writeIfChanged(recordFile(this.#keyFile, file), `${JSON.stringify(record)}\n`);
    await writeIfChanged(`${file}.checkpoint`, checkpoint);
    return { checkpoint, publicKey: key.publicKey };
  }

  #emptyBase(key: Signer, part: number, earlier?: string): Base {
    const series = earlier ? splitOrigin(parseCheckpoint(earlier).origin).series : `${key.name}/${logId(this.#file)}`;
    return { origin: originOf(series, part), position: { ...START }, tree: new MerkleTree() };
  }

  #assertCanRead(bytes: number): void {
    if (bytes <= this.#maxUnreadBytes) return;
    throw this.#refusal("AUDIT_BROKEN", `reading ${Math.round(bytes / 1e6)} MB of it would keep its writers waiting`);
  }

  #refusal(code: AuditErrorCode, reason: string, cause?: Error): AuditError {
    const sentences = [`${this.#file} was not signed, since ${reason}.`, cause?.message, rotateRemedy(this.#file)];
    return new AuditError(code, sentences.filter(Boolean).join(" "), { cause });
  }
}

async function writeIfChanged(file: string, text: string): Promise<void> {
  if (readIfPresent(file) !== text) await writeWhole(file, text);
}
