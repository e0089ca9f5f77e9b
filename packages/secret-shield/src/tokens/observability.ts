import type { TokenFormat } from "./format.js";

export const OBSERVABILITY: readonly TokenFormat[] = [
  {
    kind: "sentry-token",
    description: "Sentry token",
    prefixes: "sntryu_ sntrya_ sntryi_",
    body: /[a-f\d]{64}/y,
    examples: { matching: "sntryu_<h64>", notMatching: "sntryu_<h63> sntryu_<a64>" },
  },
  {
    kind: "sentry-token",
    description: "Sentry organisation token",
    prefixes: "sntrys_",
    body: /[\w+/=]{60,512}/y,
    examples: { matching: "sntrys_<b120>_<b43>", notMatching: "sntrys_<b15>_<b43> xsntrys_<b120>_<b43>" },
  },
  {
    kind: "grafana-token",
    description: "Grafana service account token",
    prefixes: "glsa_",
    body: /[A-Za-z\d]{32}_[a-fA-F\d]{8}/y,
    examples: { matching: "glsa_<a32>_<h8>", notMatching: "glsa_<a31>_<h8> xglsa_<a32>_<h8>" },
  },
  {
    kind: "grafana-token",
    description: "Grafana Cloud token or legacy API key",
    prefixes: "glc_ eyJrIjoi",
    body: /[A-Za-z\d+/]{32,400}={0,2}/y,
    examples: { matching: "glc_<b120>", notMatching: "glc_<b31> xglc_<b120>" },
  },
  {
    kind: "new-relic-key",
    description: "New Relic key",
    prefixes: "NRAK- NRII- NRIQ- NRAA-",
    body: /[\w-]{27,32}/y,
    examples: { matching: "NRAK-<u27>", notMatching: "NRAK-<u26> xNRAK-<u27>" },
  },
  {
    kind: "dynatrace-token",
    description: "Dynatrace token",
    prefixes: "dt0c01. dt0s01. dt0s02. dt0s16.",
    body: /[A-Za-z\d]{8,24}\.[A-Za-z\d]{64}/y,
    examples: { matching: "dt0c01.<u24>.<u64>", notMatching: "dt0c01.<u24>.<u63> xdt0c01.<u24>.<u64>" },
  },
  {
    kind: "honeycomb-key",
    description: "Honeycomb ingest key",
    prefixes: "hcaik_ hcbik_ hcxik_",
    body: /[a-z\d]{58}/y,
    examples: { matching: "hcaik_<l58>", notMatching: "hcaik_<l57> hcaik_<a58>" },
  },
  {
    kind: "posthog-key",
    description: "PostHog personal API key",
    prefixes: "phx_",
    body: /[A-Za-z\d]{43,52}/y,
    examples: { matching: "phx_<a47>", notMatching: "phx_<a42> xphx_<a47>" },
  },
  {
    kind: "axiom-token",
    description: "Axiom token",
    prefixes: "xaat- xapt-",
    body: /[a-f\d-]{36}/y,
    examples: {
      matching: "xaat-<h8>-<h4>-<h4>-<h4>-<h12>",
      notMatching: "xaat-<h8>-<h4>-<h4>-<h4>-<h11> xaat-<h8>-<h4>-<h4>-<h4>-<a12>",
    },
  },
];
