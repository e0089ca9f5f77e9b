/**
 * Names are matched against the end of a path, in any letter case, and with a backup ending (".bak", "~") too.
 * "*" stands for any part of one name. A name that ends in "/" is a folder: it and all below it count, and its
 * last part has no wildcard.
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

export const ENV_FILES: SecretFamily = {
  description: "environment settings",
  hint: "Work from a template such as .env.example, or ask the user to make the change.",
  names: ".env* .envs/ *.env *.env.local .flaskenv .dev.vars .dev.vars.*",
};

export const SECRET_FILES: readonly SecretFamily[] = [
  ENV_FILES,
  {
    description: "SSH keys",
    hint: "The public half (the .pub file) may be read. Ask the user for anything that needs the private key.",
    names: `.ssh/ id_rsa* id_dsa* id_ecdsa* id_ed25519* id_xmss* *_id_rsa *_ed25519 *_ecdsa *.ppk ssh_host_*_key`,
  },
  {
    description: "a private key or keystore",
    hint: "Work from the certificate or the public key, or ask the user to run the step that needs this file.",
    names: `*.pem *.key *.p8 *.pk8 *.p12 *.pfx *.pkcs8 *.pkcs12 *.jks *.jceks *.bks *.keystore *.keytab
      .gnupg/ secring.gpg sops/age/keys.txt etc/ssl/private/`,
  },
  {
    description: "a password store",
    hint: "Ask the user to look up or change the entry.",
    names: `*.kdbx *.kdb *.keychain *.keychain-db *.psafe3 *.1pux .password-store/ .local/share/keyrings/
      Library/Keychains/ .config/op/ .vault-token .vault_pass .vault_pass.txt .vault-pass .vault_password
      logins.json key3.db key4.db cookies.sqlite Default/Login?Data Default/Cookies Default/Network/Cookies`,
  },
  {
    description: "registry credentials",
    hint: "Ask the package manager for the one setting that you need, such as the registry's address, or ask the user.",
    names: `.npmrc .pypirc .gem/credentials .cargo/credentials .cargo/credentials.toml .m2/settings.xml
      .m2/settings-security.xml .gradle/gradle.properties .composer/auth.json .config/composer/auth.json
      pypoetry/auth.toml .docker/config.json .dockercfg .dockerconfigjson containers/auth.json`,
  },
  {
    description: "login credentials",
    hint: "The program that owns this file reads it by itself. If a login fails, ask the user to renew it.",
    names: `.netrc _netrc .git-credentials .config/git/credentials .config/gh/hosts.yml .config/hub .authinfo
      .config/glab-cli/config.yml .pgpass pgpass.conf .my.cnf .mylogin.cnf .htpasswd .smbcredentials .sentryclirc`,
  },
  {
    description: "cloud credentials",
    hint: "The provider's own tool reads this file by itself. Ask the user to log in, or to change the profile.",
    names: `.aws/ .config/gcloud/ .oci/ .azure/accessTokens.json .azure/msal_token_cache.*
      .azure/service_principal_entries.* .kube/config kubeconfig *.kubeconfig kubeconfig.yaml kubeconfig.yml
      .s3cfg .boto rclone.conf .databrickscfg .config/doctl/config.yaml .fly/config.yml .pulumi/credentials.json
      .wrangler/config/ application_default_credentials.json service-account.json service_account.json
      serviceAccount.json *service-account-key.json *service_account_key.json serviceAccountKey.json
      *firebase-adminsdk*.json client_secret*.json credentials.json`,
  },
  {
    description: "Terraform state or credentials",
    hint: "Read the .tf files or run `terraform state list`, or ask the user.",
    names: "*.tfstate .terraformrc terraform.rc credentials.tfrc.json secrets.tfvars secrets.auto.tfvars",
  },
  {
    description: "an application's secrets",
    hint: "The code that loads this file shows the names of its settings. Ask the user to make the change.",
    names: ".secrets/ .secrets.toml .streamlit/secrets.toml secrets.json secrets.yml secrets.yaml",
  },
  {
    description: "an agent's credentials",
    hint: "Ask the user to log in, or to change the setting with the agent's own commands.",
    names: `.credentials.json .claude.json .codex/auth.json .gemini/oauth_creds.json .gemini/mcp-oauth-tokens.json
      .qwen/oauth_creds.json .config/cursor/auth.json .cursor/auth.json opencode/auth.json .mcp-auth/
      github-copilot/hosts.json github-copilot/apps.json huggingface/token huggingface/stored_tokens
      .kaggle/kaggle.json`,
  },
  {
    description: "the system's secrets",
    hint: "Ask the user for the fact that you need.",
    names: `etc/shadow etc/gshadow etc/master.passwd run/secrets/ proc/*/environ proc/*/task/*/environ proc/*/mem
      .bash_history .zsh_history .psql_history .mysql_history`,
  },
];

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
