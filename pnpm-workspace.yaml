packages:
  - packages/*
  - apps/*
  - tooling/*

# Only the SDK's types are needed here. The host tests install a whole copy, with its large binary.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
