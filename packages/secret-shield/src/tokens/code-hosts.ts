import type { TokenFormat } from "./format.js";

export const CODE_HOSTS: readonly TokenFormat[] = [
  {
    kind: "github-token",
    description: "GitHub token",
    prefixes: "ghp_ gho_ ghu_ ghs_ ghr_",
    body: /[A-Za-z\d]{36,255}/y,
    examples: { matching: "ghp_<a36> ghs_<a36>", notMatching: "ghp_<a35> xghp_<a36>" },
  },
  {
    kind: "github-token",
    description: "GitHub App installation token",
    prefixes: "ghs_",
    body: /\d{1,20}_[\w-]{8,2048}\.[\w-]{8,4096}\.[\w-]{8,2048}/y,
    examples: {
      matching: "ghs_<d7>_eyJ<w33>.eyJ<w380>.<w86>",
      notMatching: "ghs_<d7>_eyJ<w33>.eyJ<w4>.<w86> xghs_<d7>_eyJ<w33>.eyJ<w380>.<w86>",
    },
  },
  {
    kind: "github-token",
    description: "GitHub fine-grained token",
    prefixes: "github_pat_",
    body: /\w{60,255}/y,
    examples: { matching: "github_pat_<a22>_<a59>", notMatching: "github_pat_<a22>_<a36> xgithub_pat_<a22>_<a59>" },
  },
  {
    kind: "gitlab-token",
    description: "GitLab token",
    prefixes: "glpat- gldt- glrt- glrtr- glptt- glft- gloas- glcbt- glimt- glagent- glsoat- glffct- GR1348941",
    body: /[\w-]{20,300}(?:\.[a-z\d]{2}\.[a-z\d]{9}|\.[a-z\d]{9})?/y,
    examples: { matching: "glpat-<w20> glrt-<w27>.01.<l9>", notMatching: "glpat-<w19> xglpat-<w20>" },
  },
  {
    kind: "bitbucket-token",
    description: "Bitbucket app password or access token",
    prefixes: "ATBB BBDC-",
    body: /[\w+/=-]{28,64}/y,
    examples: { matching: "ATBB<a32>", notMatching: "ATBB<a27> xATBB<a32>" },
  },
  {
    kind: "atlassian-token",
    description: "Atlassian API token",
    prefixes: "ATATT3 ATCTT3",
    body: /[\w=-]{100,300}/y,
    examples: { matching: "ATATT3<w177>=<u8>", notMatching: "ATATT3<w90>=<u8> xATATT3<w177>=<u8>" },
  },
  {
    kind: "sourcegraph-token",
    description: "Sourcegraph token",
    prefixes: "sgp_",
    body: /(?:(?:[a-f\d]{16}|local)_)?[a-f\d]{40}/y,
    examples: { matching: "sgp_<h16>_<h40>", notMatching: "sgp_<h16>_<h39> sgp_<h16>_<a40>" },
  },
  {
    kind: "circleci-token",
    description: "CircleCI token",
    prefixes: "CCIPAT_ CCIPRJ_",
    body: /[A-Za-z\d]{20,24}_[a-f\d]{40}/y,
    examples: { matching: "CCIPAT_<a22>_<h40>", notMatching: "CCIPAT_<a22>_<h39> CCIPAT_<a22>_<a40>" },
  },
  {
    kind: "buildkite-token",
    description: "Buildkite token",
    prefixes: "bkua_ bkct_ bkar_",
    body: /[A-Za-z\d]{40,128}/y,
    examples: { matching: "bkua_<h40>", notMatching: "bkua_<h39> xbkua_<h40>" },
  },
  {
    kind: "sonar-token",
    description: "SonarQube token",
    prefixes: "squ_ sqp_ sqa_",
    body: /[a-f\d]{40}/y,
    examples: { matching: "squ_<h40>", notMatching: "squ_<h39> squ_<a40>" },
  },
];
