import { entriesOf } from "@asw/core/files";

const PYTEST = /\b(?:py\.?test|tox|nox)\b/;
const PYTHON_PROJECT = /^(?:conftest\.py|pytest\.ini|tox\.ini|pyproject\.toml|setup\.(?:cfg|py)|test_.*\.py)$/;

/**
 * Whether hidden files must look empty. They are otherwise devices that cannot be opened, so that no copy or commit takes
 * emptiness for their content. But pytest before 8 stops at any device among the project's files.
 */
export function needsBlankMasks(words: readonly string[], folders: readonly string[]): boolean {
  return (
    words.some((word) => PYTEST.test(word)) || folders.flatMap(entriesOf).some(({ name }) => PYTHON_PROJECT.test(name))
  );
}
