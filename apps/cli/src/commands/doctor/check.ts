/** What one of the doctor's checks found. */
export interface Findings {
  /** What is active, as a short label and a sentence. */
  rows?: [label: string, text: string][];
  warnings?: string[];
  /** What blocks calls, or lets them pass unjudged. Each names its remedy, and makes the doctor exit with 1. */
  problems?: string[];
}
