import type { SecretLabel } from "./names.js";
import { isCounted, isLocation, isRandom, isSample, isWordy } from "./values.js";

/** A call, a subscript, a member, an operator, a number or a type. */
const CODE =
  /^[\w$.?!]*[([]|^[\w$]+(?:(?:\??\.|->|::)#?[A-Za-z_$][\w$]*)+\W*$|^[!=~*&@:([{+-]+[A-Za-z_$.]*\W*$|\?\?|\|\||&&|==[^=]|=>|^0x[\dA-Fa-f]{1,8}$|^[A-Z]\w*(?:Token|Key|Secret|Password)$/;
const REGEX = /^\/.*[[\\^]|\[\^?(?:[A-Za-z0]-[A-Za-z9]|\\[dws])/;
/** Words with a count among them. In code, such a phrase about secrets describes one, and is none. */
const PHRASE = /^(?:[a-z]+[-_])+\d(?:[-_][a-z]+)+$/;
const CONSTANT = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
const SECRET_WORD = /pass|pwd|secret|token|key/i;

/** How a value is written. A setting is `NAME=value`, where even a plain word is a value and not a variable. */
interface Form {
  isQuoted: boolean;
  isSetting: boolean;
}

/** Whether a value is a secret, given that its name says so. */
export function isSecretValue(label: SecretLabel, value: string, { isQuoted, isSetting }: Form): boolean {
  if (value.length < 6 || (!isQuoted && isCode(value))) return false;
  if (isSample(value) || isLocation(value) || REGEX.test(value)) return false;
  if (/\s/.test(value)) return label === "password" && isSetting && !SECRET_WORD.test(value);
  // A key is generated, so one that was typed is a fixture. People do choose such passwords.
  if (label === "key" && !isSetting && isCounted(value)) return false;
  if (!isSetting && CONSTANT.test(value) && isWordy(value.replace(/\d/g, ""))) return false;
  if (isRandom(value, label === "key" ? 12 : 8)) return true;

  if (!isSetting && PHRASE.test(value) && SECRET_WORD.test(value)) return false;
  const hasDigit = /\d/.test(value) && /[A-Za-z]/.test(value);
  if (label === "key") return hasDigit && value.length >= 16 && (isSetting || !isWordy(value));
  if (hasDigit || /[A-Za-z][!@#%^*]/.test(value))
    return isQuoted || isSetting || !/^[a-z_]*pass[a-z_]*\d$/i.test(value);
  // What is left is all words: a constant's name, a translated caption, or a passphrase.
  if (isSetting) return value.length >= 8 && !/^[A-Z]+(?:_[A-Z]+)+$/.test(value);
  return isQuoted && /^[a-z-]{12,}$/.test(value) && !SECRET_WORD.test(value);
}

/** A long random value with dots in it is no member access. */
function isCode(value: string): boolean {
  return CODE.test(value) && !(/^[\w.-]+$/.test(value) && /\d/.test(value) && isRandom(value, 32));
}
