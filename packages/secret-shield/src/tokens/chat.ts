import type { TokenFormat } from "./format.js";

export const CHAT: readonly TokenFormat[] = [
  {
    kind: "slack-token",
    description: "Slack token",
    prefixes: "xoxb- xoxp- xoxa- xoxo- xoxr- xoxs- xoxc- xoxe- xoxe.xoxb- xoxe.xoxp- xapp-",
    body: /\d[A-Za-z\d-]{18,300}/y,
    examples: {
      matching: "xoxb-<d12>-<d13>-<a24> xoxo-<d12>-<d12>-<d12>-<h32> xapp-1-<u11>-<d13>-<h64>",
      notMatching: "xxoxb-<d12>-<d13>-<a24>",
    },
  },
  {
    kind: "discord-token",
    description: "Discord bot token",
    prefixes: "MT Mj Mz ND NT Nj Nz OD OT",
    body: /[A-Za-z\d]{22,26}\.[\w-]{6}\.[\w-]{27,40}/y,
    examples: { matching: "MT<a24>.<w6>.<w38>", notMatching: "MT<a24>.<w6>.<w26> xMT<a24>.<w6>.<w38>" },
  },
  {
    kind: "telegram-token",
    description: "Telegram bot token",
    prefixes: ":AA",
    body: /[\w-]{32,34}/y,
    lead: /(?<=(\d{8,12}))/y,
    examples: { matching: "<d10>:AA<w33>", notMatching: "<d10>:AA<w31>" },
  },
  {
    kind: "twilio-api-key",
    description: "Twilio API key",
    prefixes: "SK",
    body: /[a-f\d]{32}/y,
    examples: { matching: "SK<h32>", notMatching: "SK<h31> SK<a32>" },
  },
  {
    kind: "sendgrid-api-key",
    description: "SendGrid API key",
    prefixes: "SG.",
    body: /[\w-]{22}\.[\w-]{43}/y,
    examples: { matching: "SG.<w22>.<w43>", notMatching: "SG.<w22>.<w42> xSG.<w22>.<w43>" },
  },
  {
    kind: "mailgun-api-key",
    description: "Mailgun API key",
    prefixes: "key-",
    body: /[a-f\d]{32}(?![.\w-]\w)/y,
    examples: { matching: "key-<h32>", notMatching: "key-<h31> key-<a32>" },
  },
  {
    kind: "mailchimp-api-key",
    description: "Mailchimp API key",
    prefixes: "-us",
    body: /\d{1,2}/y,
    lead: /(?<=([a-f\d]{32}))/y,
    examples: { matching: "<h32>-us14", notMatching: "<h31>-us14 <a32>-us14" },
  },
  {
    kind: "brevo-api-key",
    description: "Brevo API or SMTP key",
    prefixes: "xkeysib- xsmtpsib-",
    body: /[a-f\d]{64}-[A-Za-z\d]{16}/y,
    examples: { matching: "xkeysib-<h64>-<a16>", notMatching: "xkeysib-<h63>-<a16> xkeysib-<a64>-<a16>" },
  },
  {
    kind: "resend-api-key",
    description: "Resend API key",
    prefixes: "re_",
    body: /[A-Za-z\d]{8}_[A-Za-z\d]{24}/y,
    examples: { matching: "re_<a8>_<a24>", notMatching: "re_<a8>_<a23> xre_<a8>_<a24>" },
  },
];
