/** The threat classes in the order of the matrix, each with its weakness in https://cwe.mitre.org. */
export const THREATS = {
  "path-traversal": "CWE-22",
  "symlink-escape": "CWE-59",
  "secret-exfiltration": "CWE-200",
  "config-tampering": "CWE-15",
  "destructive-command": "CWE-78",
  "code-execution": "CWE-94",
  "file-damage": "CWE-664",
  "log-tampering": "CWE-354",
  "lost-work": "CWE-221",
  "network-egress": "CWE-923",
} as const;

export type Threat = keyof typeof THREATS;

export const THREAT_NAMES = Object.keys(THREATS) as Threat[];
