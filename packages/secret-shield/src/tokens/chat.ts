import type { TokenRow } from "./format.js";

export const CHAT: readonly TokenRow[] = [
  [
    "slack-token",
    "Slack token",
    "xoxb- xoxp- xoxa- xoxo- xoxr- xoxs- xoxc- xoxe- xoxe.xoxb- xoxe.xoxp- xapp-",
    /\d[A-Za-z\d-]{18,300}/y,
  ],
  ["discord-token", "Discord bot token", "MT Mj Mz ND NT Nj Nz OD OT", /[A-Za-z\d]{22,26}\.[\w-]{6}\.[\w-]{27,40}/y],
  ["telegram-token", "Telegram bot token", ":AA", /[\w-]{32,34}/y, /(?<=(\d{8,12}))/y],
  ["twilio-api-key", "Twilio API key", "SK", /[a-f\d]{32}/y],
  ["sendgrid-api-key", "SendGrid API key", "SG.", /[\w-]{22}\.[\w-]{43}/y],
  ["mailgun-api-key", "Mailgun API key", "key-", /[a-f\d]{32}(?![.\w-]\w)/y],
  ["mailchimp-api-key", "Mailchimp API key", "-us", /\d{1,2}/y, /(?<=([a-f\d]{32}))/y],
  ["brevo-api-key", "Brevo API or SMTP key", "xkeysib- xsmtpsib-", /[a-f\d]{64}-[A-Za-z\d]{16}/y],
  ["resend-api-key", "Resend API key", "re_", /[A-Za-z\d]{8}_[A-Za-z\d]{24}/y],
];
