import { CHAT } from "./chat.js";
import { CLOUD } from "./cloud.js";
import { CODE_HOSTS } from "./code-hosts.js";
import type { TokenFormat } from "./format.js";
import { MODELS } from "./models.js";
import { OBSERVABILITY } from "./observability.js";
import { PAYMENT } from "./payment.js";
import { REGISTRIES } from "./registries.js";
import { SECRET_STORES } from "./secret-stores.js";
import { SERVICES } from "./services.js";

/** Where two formats fit a token, the earlier one names it. */
export function tokenFormats(): TokenFormat[] {
  return [CLOUD, CODE_HOSTS, REGISTRIES, MODELS, PAYMENT, CHAT, OBSERVABILITY, SECRET_STORES, SERVICES].flat();
}
