import type { TokenRow } from "./format.js";

export const MODELS: readonly TokenRow[] = [
  ["anthropic-api-key", "Anthropic API key or OAuth token", "sk-ant-", /[\w-]{32,256}/y],
  ["openrouter-api-key", "OpenRouter API key", "sk-or-v1-", /[a-f\d]{64}/y],
  ["langfuse-secret-key", "Langfuse secret key", "sk-lf-", /[a-f\d-]{36}/y],
  ["openai-api-key", "OpenAI API key", "sk-proj- sk-svcacct- sk-service- sk-admin- sk-None-", /[\w-]{32,256}/y],
  ["openai-api-key", "OpenAI legacy key, or one of the same shape", "sk-", /[A-Za-z\d]{32,128}/y],
  ["huggingface-token", "Hugging Face token", "hf_ api_org_", /[A-Za-z\d]{34,40}/y],
  ["groq-api-key", "Groq API key", "gsk_", /[A-Za-z\d]{48,56}/y],
  ["xai-api-key", "xAI API key", "xai-", /[A-Za-z\d]{70,100}/y],
  ["perplexity-api-key", "Perplexity API key", "pplx-", /[A-Za-z\d]{40,56}/y],
  ["replicate-token", "Replicate API token", "r8_", /[A-Za-z\d]{37,40}/y],
  ["bedrock-api-key", "Amazon Bedrock API key", "ABSK bedrock-api-key-", /[A-Za-z\d+/]{100,4096}={0,2}/y],
  ["nvidia-api-key", "NVIDIA API key", "nvapi-", /[\w-]{60,70}/y],
  ["cerebras-api-key", "Cerebras API key", "csk-", /[a-z\d]{48}/y],
  ["together-api-key", "Together AI API key", "tgp_v1_", /[\w-]{43}/y],
  ["langsmith-api-key", "LangSmith API key", "lsv2_pt_ lsv2_sk_", /[a-f\d]{32}_[a-f\d]{10}/y],
  ["pinecone-api-key", "Pinecone API key", "pcsk_", /[A-Za-z\d]{5,8}_[A-Za-z\d]{50,70}/y],
  ["tavily-api-key", "Tavily API key", "tvly-", /(?:dev-|prod-)?[A-Za-z\d]{32,64}/y],
];
