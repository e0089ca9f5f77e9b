import type { TokenRow } from "./format.js";

export const CODE_HOSTS: readonly TokenRow[] = [
  ["github-token", "GitHub token", "ghp_ gho_ ghu_ ghs_ ghr_", /[A-Za-z\d]{36,255}/y],
  ["github-token", "GitHub App installation token", "ghs_", /\d{1,20}_[\w-]{8,2048}\.[\w-]{8,4096}\.[\w-]{8,2048}/y],
  ["github-token", "GitHub fine-grained token", "github_pat_", /\w{60,255}/y],
  [
    "gitlab-token",
    "GitLab token",
    "glpat- gldt- glrt- glrtr- glptt- glft- gloas- glcbt- glimt- glagent- glsoat- glffct- GR1348941",
    /[\w-]{20,300}(?:\.[a-z\d]{2}\.[a-z\d]{9}|\.[a-z\d]{9})?/y,
  ],
  ["bitbucket-token", "Bitbucket app password or access token", "ATBB BBDC-", /[\w+/=-]{28,64}/y],
  ["atlassian-token", "Atlassian API token", "ATATT3 ATCTT3", /[\w=-]{100,300}/y],
  ["sourcegraph-token", "Sourcegraph token", "sgp_", /(?:(?:[a-f\d]{16}|local)_)?[a-f\d]{40}/y],
  ["circleci-token", "CircleCI token", "CCIPAT_ CCIPRJ_", /[A-Za-z\d]{20,24}_[a-f\d]{40}/y],
  ["buildkite-token", "Buildkite token", "bkua_ bkct_ bkar_", /[A-Za-z\d]{40,128}/y],
  ["sonar-token", "SonarQube token", "squ_ sqp_ sqa_", /[a-f\d]{40}/y],
];
