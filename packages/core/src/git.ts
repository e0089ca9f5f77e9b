// `@asw/core/git`: where a repository keeps its data. It reads git's pointer files, and never runs git.
export { type GitSettings, gitSettingsOf } from "./git/config.js";
export { findRepository, gitFolderNamedBy, type Repository, repositoryAt, worktreeOf } from "./git/layout.js";
