/** Enough for every combination of three questions. */
const MAX_READINGS = 8;

/**
 * Calls `read` once for each combination of answers to the questions that it puts, and returns whether that took all.
 * "Always yes" and "always no" come first, since between them they enter most branches.
 */
export function withEveryAnswer(read: (guess: (question: string) => boolean) => void): boolean {
  const openings: boolean[][] = [[]];
  let isComplete = true;
  for (const opening of openings) {
    const answers = new Map<string, boolean>();
    read((question) => {
      const answer = answers.get(question) ?? opening[answers.size] ?? opening.at(-1) ?? true;
      answers.set(question, answer);
      return answer;
    });
    // Where not all can be tried, the first two are worth their cost and the others are not.
    if (!isComplete) break;
    const given = [...answers.values()];
    for (let at = opening.length; at < given.length && isComplete; at++) {
      if (openings.length === MAX_READINGS) isComplete = false;
      else openings.push([...given.slice(0, at), !given[at]]);
    }
  }
  return isComplete;
}
