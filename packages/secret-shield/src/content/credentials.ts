import { matchAt, positions, type SecretSpan } from "./findings.js";
import { isRandom, isSample } from "./values.js";

/** Up to the last "@" before the host, since people leave that character unescaped in passwords. */
const USER_INFO = /([^\s/:@"'`<>\\]{0,256})(?::([^\s/"'`<>\\]{1,512}))?@(?=[\w[${/])/y;
const WEBHOOK =
  /(?:hooks\.slack\.com\/(?:services|workflows|triggers)\/|(?:\w{1,8}\.)?discord(?:app)?\.com\/api\/webhooks\/|[\w-]{1,63}\.webhook\.office\.com\/webhookb2\/|hooks\.zapier\.com\/hooks\/catch\/)([\w@/-]{12,512})/y;
const SIGNED_QUERY =
  /[^\s"'`<>?:]{1,1024}\?(?:[^\s"'`<>&?]{1,1024}&){0,24}(?:sig|X-Amz-Signature|X-Goog-Signature)=([\w%+/=-]{32,1024})/y;
const AUTHORIZATION =
  /(?:uthorization|UTHORIZATION)\\?["']?\]?[ \t]{0,8}[:=,]>?[ \t]{0,8}\\?["'`]?(?:([A-Za-z][\w-]{1,15}) {1,8})?([\w.~+/:-]{6,8192}=*)/y;
const BEARER = /Bearer +([\w.~+/-]{16,8192}=*)/y;
const COOKIES = /(?<=[Cc]oo)kie: [^\n:"']{1,4096}/y;
const SESSION_COOKIE = /(?:sess|sid|auth)[\w.-]{0,32}=([\w.%+/=-]{16,4096})/gi;
const CURL_USER = /-u(?:ser)?[ =]["']?[^\s:"']{1,128}:(?<=\bcurl [^\n]{0,512})([^\s"']{4,256})/y;

/** Credentials as HTTP carries them: in an address or in a header. */
export function findCredentials(text: string): SecretSpan[] {
  const findings: SecretSpan[] = [];
  const add = (kind: string, end: number, secret: string): void => {
    findings.push({ kind, start: end - secret.length, end });
  };
  for (const at of positions(text, "://")) {
    const [, user = "", password] = matchAt(USER_INFO, text, at + 3) ?? [];
    const secret = password && !isSample(password) ? password : undefined;
    if (secret) add("url-password", USER_INFO.lastIndex - 1, secret);
    else if (isRandom(user, 20) && !isSample(user)) add("url-password", at + 3 + user.length, user);
    const hook = matchAt(WEBHOOK, text, at + 3)?.[1];
    if (hook && !isSample(hook)) add("webhook-url", WEBHOOK.lastIndex, hook);
    const signature = matchAt(SIGNED_QUERY, text, at + 3)?.[1];
    if (signature && !isSample(signature)) add("signed-url", SIGNED_QUERY.lastIndex, signature);
  }
  for (const at of [...positions(text, "zation"), ...positions(text, "ZATION")]) {
    const [, scheme, value] = matchAt(AUTHORIZATION, text, Math.max(0, at - 6)) ?? [];
    if (value && isHeaderSecret(scheme, value)) add("authorization-header", AUTHORIZATION.lastIndex, value);
  }
  for (const at of positions(text, "Bearer")) {
    const value = matchAt(BEARER, text, at)?.[1];
    if (value && isHeaderSecret("Bearer", value)) add("authorization-header", BEARER.lastIndex, value);
  }
  for (const at of positions(text, "kie:")) {
    for (const { 0: pair, 1: value = "", index } of matchAt(COOKIES, text, at)?.[0].matchAll(SESSION_COOKIE) ?? []) {
      if (isRandom(value, 16) && !isSample(value)) add("session-cookie", at + index + pair.length, value);
    }
  }
  for (const at of positions(text, "-u")) {
    const password = matchAt(CURL_USER, text, at)?.[1] ?? "";
    if (/[A-Za-z]/.test(password) && !isSample(password)) add("url-password", CURL_USER.lastIndex, password);
  }
  return findings;
}

function isHeaderSecret(scheme: string | undefined, value: string): boolean {
  if (isSample(value)) return false;
  if (scheme?.toLowerCase() === "basic" && /^[ -~]*:[ -~]*$/.test(Buffer.from(value, "base64").toString())) return true;
  return scheme ? isRandom(value, 8) || (value.length >= 12 && /\d/.test(value)) : isRandom(value, 16);
}
