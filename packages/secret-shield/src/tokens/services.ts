import type { TokenRow } from "./format.js";

export const SERVICES: readonly TokenRow[] = [
  ["linear-api-key", "Linear API key", "lin_api_ lin_oauth_", /[A-Za-z\d]{40,64}/y],
  ["notion-token", "Notion token", "ntn_ secret_", /[A-Za-z\d]{43,48}/y],
  ["figma-token", "Figma token", "figd_ figp_", /[\w=-]{40,200}/y],
  ["airtable-token", "Airtable token", "pat", /[A-Za-z\d]{14}\.[a-f\d]{64}/y],
  ["hubspot-token", "HubSpot private app token", "pat-na1- pat-na2- pat-eu1-", /[a-f\d-]{36}/y],
  ["postman-api-key", "Postman API key", "PMAK-", /[a-f\d]{24}-[a-f\d]{34}/y],
  ["mapbox-token", "Mapbox secret token", "sk.eyJ", /[\w-]{20,512}\.[\w-]{22}/y],
  ["dropbox-token", "Dropbox access token", "sl.", /(?:u\.)?[\w-]{130,2048}/y],
  ["contentful-token", "Contentful personal access token", "CFPAT-", /[\w-]{43,64}/y],
  ["prefect-api-key", "Prefect API key", "pnu_ pnb_", /[A-Za-z\d]{36}/y],
  ["readme-api-key", "ReadMe API key", "rdme_", /[a-z\d]{70}/y],
  ["typeform-token", "Typeform token", "tfp_", /\w{40,64}/y],
];
