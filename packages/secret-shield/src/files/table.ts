/**
 * Names are matched against the end of a path, in any letter case, and with a backup ending (".bak", "~") too.
 * "*" stands for any part of one name, and "?" for a space. A name that ends in "/" is a folder: it and all below it
 * count, and its last part has no wildcard.
 */
export interface FileFamily {
  description: string;
  /** Separated by white space. */
  names: string;
}

export interface SecretFamily extends FileFamily {
  /** What an agent can do instead of opening such a file. */
  hint: string;
}

interface Entry extends SecretFamily {
  /**
   * Further names, which are also the whole path from the home folder, so that a sandbox can hide them. They have no
   * "*". One below ".config/" or ".local/share/" stands for its twin below macOS's "Application Support" too.
   */
  home?: string;
}

export const ENV_FILES: SecretFamily = {
  description: "environment settings",
  hint: "Work from a template such as .env.example, or ask the user to make the change.",
  names: ".env* .envs/ *.env *.env.local .flaskenv .dev.vars .dev.vars.*",
};

const ENTRIES: readonly Entry[] = [
  ENV_FILES,
  {
    description: "SSH keys",
    hint: "The public half (the .pub file) may be read. Ask the user for anything that needs the private key.",
    names: "id_rsa* id_dsa* id_ecdsa* id_ed25519* id_xmss* *_id_rsa *_ed25519 *_ecdsa *.ppk ssh_host_*_key",
    home: ".ssh/",
  },
  {
    description: "a private key or keystore",
    hint: "Work from the certificate or the public key, or ask the user to run the step that needs this file.",
    names: `*.pem *.key *.p8 *.pk8 *.p12 *.pfx *.pkcs8 *.pkcs12 *.jks *.jceks *.bks *.keystore *.keytab secring.gpg
      sops/age/keys.txt etc/ssl/private/`,
    home: ".gnupg/ .config/sops/age/keys.txt",
  },
  {
    description: "a password store",
    hint: "Ask the user to look up or change the entry.",
    names: "*.kdbx *.kdb *.keychain *.keychain-db *.psafe3 *.1pux .vault_pass.txt .vault-pass .vault_password",
    home: `.password-store/ .local/share/keyrings/ .local/share/kwalletd/ Library/Keychains/ .config/op/
      .config/1Password/ Library/Group?Containers/2BUA8C4S2C.com.1password/ .config/Bitwarden/ .config/Bitwarden?CLI/
      .vault-token .vault_pass`,
  },
  {
    description: "a browser's logins and cookies",
    hint: "Ask the user for the fact that you need.",
    names: `logins.json key3.db key4.db cookies.sqlite *.binarycookies Login?Data Login?Data?For?Account Default/Cookies
      Default/Network/Cookies Profile?*/Cookies Profile?*/Network/Cookies`,
    home: `.mozilla/firefox/ .config/mozilla/firefox/ snap/firefox/common/.mozilla/ .config/google-chrome/
      .config/chromium/ .config/microsoft-edge/ .config/BraveSoftware/ .config/vivaldi/ Library/Cookies/
      Library/Application?Support/Google/Chrome/ Library/Application?Support/Microsoft?Edge/
      Library/Application?Support/Firefox/ Library/Application?Support/Arc/ Library/Containers/com.apple.Safari/`,
  },
  {
    description: "registry credentials",
    hint: "Ask the package manager for the one setting that you need, such as the registry's address, or ask the user.",
    names: "pypoetry/auth.toml .dockerconfigjson containers/auth.json",
    home: `.npmrc .pypirc .gem/credentials .local/share/gem/credentials .cargo/credentials .cargo/credentials.toml
      .m2/settings.xml .m2/settings-security.xml .gradle/gradle.properties .composer/auth.json
      .config/composer/auth.json .config/pypoetry/auth.toml .docker/config.json .dockercfg .config/containers/auth.json
      .config/helm/registry/config.json Library/Preferences/helm/registry/config.json`,
  },
  {
    description: "login credentials",
    hint: "The program that owns this file reads it by itself. If a login fails, ask the user to renew it.",
    names: "_netrc pgpass.conf .htpasswd",
    home: `.netrc .git-credentials .config/git/credentials .config/gh/hosts.yml .config/hub .authinfo
      .config/glab-cli/config.yml .pgpass .my.cnf .mylogin.cnf .smbcredentials .sentryclirc`,
  },
  {
    description: "cloud credentials",
    hint: "The provider's own tool reads this file by itself. Ask the user to log in, or to change the profile.",
    names: `.azure/msal_token_cache.* .azure/service_principal_entries.* kubeconfig *.kubeconfig kubeconfig.yaml
      kubeconfig.yml rclone.conf application_default_credentials.json service-account.json service_account.json
      serviceAccount.json *service-account-key.json *service_account_key.json serviceAccountKey.json
      *firebase-adminsdk*.json client_secret*.json credentials.json`,
    home: `.aws/ .config/gcloud/ .oci/ .azure/accessTokens.json .azure/msal_token_cache.json .azure/msal_token_cache.bin
      .azure/service_principal_entries.json .kube/config .s3cfg .boto .config/rclone/rclone.conf .databrickscfg
      .config/doctl/config.yaml .fly/config.yml .pulumi/credentials.json .wrangler/config/ .config/.wrangler/config/
      Library/Preferences/.wrangler/config/ .local/share/com.vercel.cli/auth.json .config/netlify/config.json
      Library/Preferences/netlify/config.json .config/configstore/firebase-tools.json .config/ngrok/ngrok.yml`,
  },
  {
    description: "Terraform state or credentials",
    hint: "Read the .tf files or run `terraform state list`, or ask the user.",
    names: "*.tfstate terraform.rc credentials.tfrc.json secrets.tfvars secrets.auto.tfvars",
    home: ".terraformrc .terraform.d/credentials.tfrc.json",
  },
  {
    description: "an application's secrets",
    hint: "The code that loads this file shows the names of its settings. Ask the user to make the change.",
    names: ".secrets.toml secrets.json secrets.yml secrets.yaml",
    home: ".secrets/ .streamlit/secrets.toml",
  },
  {
    description: "an agent's credentials",
    hint: "Ask the user to log in, or to change the setting with the agent's own commands.",
    names: `.credentials.json opencode/auth.json github-copilot/hosts.json github-copilot/apps.json huggingface/token
      huggingface/stored_tokens`,
    home: `.claude/.credentials.json .claude.json .config/Claude/claude_desktop_config.json .codex/auth.json
      .gemini/oauth_creds.json .gemini/mcp-oauth-tokens.json .gemini/.env .qwen/oauth_creds.json
      .config/cursor/auth.json .cursor/auth.json .config/Cursor/User/globalStorage/state.vscdb
      .local/share/opencode/auth.json .mcp-auth/ .config/github-copilot/hosts.json .config/github-copilot/apps.json
      .cache/huggingface/token .cache/huggingface/stored_tokens .kaggle/kaggle.json`,
  },
  {
    description: "the system's secrets",
    hint: "Ask the user for the fact that you need.",
    names: "etc/shadow etc/gshadow etc/master.passwd run/secrets/ proc/*/environ proc/*/task/*/environ proc/*/mem",
    home: `.bash_history .zsh_history .bash_sessions/ .zsh_sessions/ .local/share/fish/fish_history .psql_history
      .mysql_history`,
  },
];

export const SECRET_FILES: readonly SecretFamily[] = ENTRIES.map((entry) => ({
  description: entry.description,
  hint: entry.hint,
  names: [entry.names, ...homeNames(entry)].join(" "),
}));

/** The known places of credentials, as paths from the home folder, on Linux and macOS. A folder's ends in "/". */
export const HOME_SECRET_PLACES: readonly string[] = ENTRIES.flatMap(homeNames).map((name) =>
  name.replaceAll("?", " "),
);

/** These win over the families above. */
export const NOT_SECRET_FILES: readonly FileFamily[] = [
  {
    description: "templates",
    names: `*.example *.sample *.template *.tmpl *.tpl *.dist *.defaults *.schema *.j2 *example.env *sample.env
      *template.env .env.example* .env.sample* .env.template* .env-example .env_example .env-sample .env_sample
      .env-template .env_template`,
  },
  {
    description: "public keys and certificate bundles",
    names: `*.pub *.pub.pem *.pub.key *_pub.pem *-pub.pem pubkey.pem public.pem public.key *public_key.pem
      *public-key.pem *publickey.pem cacert.pem cacerts.pem ca-cert.pem ca.pem ca-bundle.pem *-ca-bundle.pem
      ca-certificates.pem fullchain.pem chain.pem roots.pem etc/ssl/cert.pem etc/ssl/certs/*.pem`,
  },
  {
    description: "source and documents named after a secret file",
    names: ".env.d.ts .env.md id_*.md id_*.ts id_*.js id_*.py id_*.go id_*.rs templates/secrets.yaml",
  },
];

function homeNames({ home = "" }: Entry): string[] {
  const names = home.match(/\S+/g) ?? [];
  return [
    ...new Set([
      ...names,
      ...names.map((name) => name.replace(/^\.(?:config|local\/share)\//, "Library/Application?Support/")),
    ]),
  ];
}
