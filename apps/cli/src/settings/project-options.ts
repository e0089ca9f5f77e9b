export const PRESETS = ["strict", "standard", "permissive"] as const;
type Preset = (typeof PRESETS)[number];

export interface ProjectOptions {
  root?: string;
  policy?: string;
  preset?: Preset;
  confine?: boolean;
}
