import { createHash } from "node:crypto";

const DIGITS = "0123456789";
const LOWER = "abcdefghijklmnopqrstuvwxyz";
const ALNUM = LOWER + LOWER.toUpperCase() + DIGITS;
const ALPHABETS = {
  a: ALNUM,
  w: `${ALNUM}_-`,
  b: `${ALNUM}+/`,
  h: `${DIGITS}abcdef`,
  l: LOWER + DIGITS,
  u: LOWER.toUpperCase() + DIGITS,
  d: DIGITS,
};

let draws = 0;

/** Fills each "<a36>" with so many seeded random characters of that alphabet, so that no token stands in the tree. */
export function made(template: string): string {
  return template.replace(/<([awbhlud])(\d+)>/g, (_, name: keyof typeof ALPHABETS, count: string) => {
    const bytes = createHash("shake256", { outputLength: Number(count) })
      .update(`${draws++}`)
      .digest();
    return Array.from(bytes, (byte) => ALPHABETS[name][byte % ALPHABETS[name].length]).join("");
  });
}

export function pem(label = "RSA PRIVATE KEY"): string {
  return made(`-----BEGIN ${label}-----\n${"<b64>\n".repeat(6)}<b22>==\n-----END ${label}-----`);
}

const UUID = "<h8>-<h4>-<h4>-<h4>-<h12>";

/** Examples of every token format, by kind. */
export const TOKENS = `
  aws-access-key AKIA<u16> ASIA<u16>
  aws-session-token IQoJb3JpZ2lu<b400>==
  google-api-key AIza<w35> AQ.Ab8<w47>
  google-oauth-secret GOCSPX-<w28>
  google-access-token ya29.<w120> ya29.c.<w120>
  google-refresh-token 1//0<w100>
  azure-client-secret <a3>8Q~<w34>
  azure-key <a52>JQQJ99<a26>
  alibaba-access-key LTAI<a20>
  tencent-secret-id AKID<a32>
  digitalocean-token dop_v1_<h64>
  cloudflare-token cfut_<a40><h8>
  cloudflare-origin-key v1.0-<h24>-<h146>
  heroku-token HRKU-AA<w58>
  fly-token fo1_<w43> fm2_<b200>
  vercel-token vcp_<a56>
  netlify-token nfp_<a36>
  render-api-key rnd_<a28>
  pulumi-token pul-<h40>
  terraform-token <a14>.atlasv1.<a67>
  tailscale-key tskey-auth-<a12>-<a32>
  databricks-token dapi<h32>
  supabase-token sbp_<h40> sb_secret_<w31>
  planetscale-token pscale_tkn_<w43>
  neon-api-key napi_<l64>
  openshift-token sha256~<w43>
  github-token ghp_<a36> ghs_<a36> ghs_<d7>_eyJ<w33>.eyJ<w380>.<w86> github_pat_<a22>_<a59>
  gitlab-token glpat-<w20> glrt-<w27>.01.<l9>
  bitbucket-token ATBB<a32>
  atlassian-token ATATT3<w177>=<u8>
  sourcegraph-token sgp_<h16>_<h40>
  circleci-token CCIPAT_<a22>_<h40>
  buildkite-token bkua_<h40>
  sonar-token squ_<h40>
  npm-token npm_<a36>
  pypi-token pypi-AgE<w150>
  rubygems-token rubygems_<h48>
  crates-token cio<a32>
  nuget-api-key oy2<l43>
  docker-token dckr_pat_<w27>
  clojars-token CLOJARS_<h60>
  artifactory-token AKCp<a69>
  deno-token ddp_<a36>
  anthropic-api-key sk-ant-api03-<w93>AA sk-ant-oat01-<w95>
  openrouter-api-key sk-or-v1-<h64>
  langfuse-secret-key sk-lf-${UUID}
  openai-api-key sk-proj-<w156> sk-service-my-app-<a48> sk-<a48>
  huggingface-token hf_<a34>
  groq-api-key gsk_<a52>
  xai-api-key xai-<a80>
  perplexity-api-key pplx-<a48>
  replicate-token r8_<a37>
  bedrock-api-key ABSK<b127>=
  nvidia-api-key nvapi-<w64>
  cerebras-api-key csk-<l48>
  together-api-key tgp_v1_<w43>
  langsmith-api-key lsv2_pt_<h32>_<h10>
  pinecone-api-key pcsk_<a6>_<a63>
  tavily-api-key tvly-dev-<a32>
  stripe-key sk_live_<a24> rk_test_<a99>
  stripe-webhook-secret whsec_<a32>
  square-token sq0atp-<w22>
  shopify-token shpat_<h32>
  plaid-token access-production-${UUID}
  paddle-api-key pdl_live_apikey_<l26>_<a22>_<a3>
  flutterwave-key FLWSECK-<h32>-X
  easypost-key EZAK<a54>
  shippo-token shippo_live_<h40>
  slack-token xoxb-<d12>-<d13>-<a24> xoxo-<d12>-<d12>-<d12>-<h32> xapp-1-<u11>-<d13>-<h64>
  discord-token MT<a24>.<w6>.<w38>
  telegram-token <d10>:AA<w33>
  twilio-api-key SK<h32>
  sendgrid-api-key SG.<w22>.<w43>
  mailgun-api-key key-<h32>
  mailchimp-api-key <h32>-us14
  brevo-api-key xkeysib-<h64>-<a16>
  resend-api-key re_<a8>_<a24>
  sentry-token sntryu_<h64> sntrys_<b120>_<b43>
  grafana-token glsa_<a32>_<h8> glc_<b120>
  new-relic-key NRAK-<u27>
  dynatrace-token dt0c01.<u24>.<u64>
  honeycomb-key hcaik_<l58>
  posthog-key phx_<a47>
  axiom-token xaat-${UUID}
  vault-token hvs.<w90>
  doppler-token dp.pt.<a43> dp.st.dev.<a43>
  onepassword-token ops_eyJ<a300>
  onepassword-secret-key A3-<u6>-<u6>-<u5>-<u5>-<u5>-<u5>
  age-secret-key AGE-SECRET-KEY-1<u58>
  jwt eyJ<w33>.eyJ<w80>.<w43>
  note-signing-key PRIVATE+KEY+asw.local/log+<h8>+<b44>
  private-key LS0tLS1CRUdJTiBQUklWQVRF<b400>
  linear-api-key lin_api_<a40>
  notion-token ntn_<d11><a35>
  figma-token figd_<w40> figp_<w54>
  airtable-token pat<a14>.<h64>
  hubspot-token pat-na1-${UUID}
  postman-api-key PMAK-<h24>-<h34>
  mapbox-token sk.eyJ<w60>.<w22>
  dropbox-token sl.<w140>
  contentful-token CFPAT-<w43>
  prefect-api-key pnu_<a36>
  readme-api-key rdme_<l70>
  typeform-token tfp_<a44>_<a14>`
  .trim()
  .split(/\n\s*/)
  .flatMap((row) => {
    const [kind = "", ...templates] = row.split(" ");
    return templates.map((template) => ({ kind, template }));
  });
