import type { TokenFormat } from "./format.js";

export const PAYMENT: readonly TokenFormat[] = [
  {
    kind: "stripe-key",
    description: "Stripe secret or restricted key",
    prefixes: "sk_live_ sk_test_ rk_live_ rk_test_ sk_org_",
    body: /[A-Za-z\d]{16,255}/y,
    examples: { matching: "sk_live_<a24> rk_test_<a99>", notMatching: "sk_live_<a15> xsk_live_<a24>" },
  },
  {
    kind: "stripe-webhook-secret",
    description: "Stripe or Svix webhook secret",
    prefixes: "whsec_",
    body: /[A-Za-z\d+/]{24,88}={0,2}/y,
    examples: { matching: "whsec_<a32>", notMatching: "whsec_<a23> xwhsec_<a32>" },
  },
  {
    kind: "square-token",
    description: "Square token or secret",
    prefixes: "sq0atp- sq0csp- sq0csb-",
    body: /[\w-]{22,44}/y,
    examples: { matching: "sq0atp-<w22>", notMatching: "sq0atp-<w21> xsq0atp-<w22>" },
  },
  {
    kind: "shopify-token",
    description: "Shopify token or secret",
    prefixes: "shpat_ shpca_ shppa_ shpss_",
    body: /[a-fA-F\d]{32}/y,
    examples: { matching: "shpat_<h32>", notMatching: "shpat_<h31> shpat_<a32>" },
  },
  {
    kind: "plaid-token",
    description: "Plaid access token",
    prefixes: "access-production- access-development- access-sandbox-",
    body: /[a-f\d-]{36}/y,
    examples: {
      matching: "access-production-<h8>-<h4>-<h4>-<h4>-<h12>",
      notMatching: "access-production-<h8>-<h4>-<h4>-<h4>-<h11> access-production-<h8>-<h4>-<h4>-<h4>-<a12>",
    },
  },
  {
    kind: "paddle-api-key",
    description: "Paddle API key",
    prefixes: "pdl_live_apikey_ pdl_sdbx_apikey_",
    body: /\w{53}/y,
    examples: {
      matching: "pdl_live_apikey_<l26>_<a22>_<a3>",
      notMatching: "pdl_live_apikey_<l25>_<a22>_<a3> xpdl_live_apikey_<l26>_<a22>_<a3>",
    },
  },
  {
    kind: "flutterwave-key",
    description: "Flutterwave secret key",
    prefixes: "FLWSECK- FLWSECK_TEST-",
    body: /[a-h\d]{32}-X/y,
    examples: { matching: "FLWSECK-<h32>-X", notMatching: "FLWSECK-<h31>-X FLWSECK-<a32>-X" },
  },
  {
    kind: "easypost-key",
    description: "EasyPost API key",
    prefixes: "EZAK EZTK",
    body: /[A-Za-z\d]{54}/y,
    examples: { matching: "EZAK<a54>", notMatching: "EZAK<a53> xEZAK<a54>" },
  },
  {
    kind: "shippo-token",
    description: "Shippo token",
    prefixes: "shippo_live_ shippo_test_",
    body: /[a-fA-F\d]{40}/y,
    examples: { matching: "shippo_live_<h40>", notMatching: "shippo_live_<h39> shippo_live_<a40>" },
  },
];
