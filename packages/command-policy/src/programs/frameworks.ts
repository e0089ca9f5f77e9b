// Web frameworks and migration tools, most of which a project carries as a script. Their tasks can empty a database.

import { readSqlInput } from "../calls/embedded/sql.js";
import type { BuiltinSpec, Family } from "../calls/family.js";
import { destroysBy } from "./common.js";

const rake: BuiltinSpec = {
  workspaceScript: true,
  does: "writesHere",
  flags: { "-f|--rakefile": "read", "-e|--execute|--environment": "text" },
  subcommands: {
    "runner|r": { does: "inline", operands: "code mention" },
    "dbconsole|db": { does: "unknown", reader: readSqlInput },
  },
  otherwise: {
    does: "runsTasks",
    verbs: {
      "db:drop* db:reset* db:purge* db:truncate_all db:rollback* db:schema:load* db:structure:load db:migrate:reset db:migrate:down* db:migrate:redo* db:seed:replant db:fixtures:load VERSION=0 release":
        "irreversible",
      "credentials:show": "credential",
    },
  },
};

export const frameworks = (): Family => ({
  rake,
  // To rake these words are tasks, and so is every word after them.
  rails: { ...rake, subcommands: { ...rake.subcommands, "generate|g destroy|d test|t": {} } },
  "artisan ace": {
    workspaceScript: true,
    does: "local writesHere",
    flags: { "--execute": "code", "--pretend|--dry-run": "dryRun" },
    verbs: {
      "migrat*:fresh migrat*:refresh migrat*:reset migrat*:rollback db:wipe db:truncate model:prune queue:flush queue:clear":
        "irreversible",
    },
  },
  console: {
    workspaceScript: true,
    does: "local writesHere",
    flags: { "--dry-run|--dump-sql|--append": "dryRun" },
    subcommands: { "doctrine:query:sql dbal:run-sql": { operands: "sql" } },
    otherwise: { verbs: { "d*:d*:drop d:d:d d*:s*:drop d*:fixtures:load d:f:l": "irreversible" } },
  },
  "django-admin|manage.py|python:django": {
    workspaceScript: true,
    module: true,
    flags: { "--command": "code", "-c": "inline", "-o|--output": "write", "-k --settings": "text" },
    subcommands: {
      "shell shell_plus": { flags: { "-c": "code" } },
      dbshell: { does: "unknown", reader: readSqlInput },
      "startproject startapp": { does: "writesHere", operands: "text write" },
      "flush reset_db reset_schema": { does: "irreversible" },
    },
    otherwise: { verbs: { "flush reset_db": "irreversible" } },
  },
  alembic: {
    module: true,
    does: "writesHere",
    flags: { "-m|--message": "text", "--sql": "dryRun" },
    verbs: { downgrade: "irreversible" },
  },
  "flask celery": {
    module: true,
    does: "network readsHere anyVerb",
    flags: { "-A|--app -m|--message": "text", "-e|--env-file": "load" },
    verbs: { downgrade: "irreversible" },
  },
  "prisma drizzle-kit knex sequelize|sequelize-cli typeorm": {
    does: "writesHere",
    flags: {
      "--force-reset --accept-data-loss": "irreversible",
      "--file --name": "text",
      "--schema --config": "read",
    },
    subcommands: {
      push: { does: "network", flags: { "--force": "irreversible" } },
      query: { does: "network", operands: "sql" },
    },
    otherwise: {
      verbs: {
        "reset drop *:drop *:rollback *:undo* *:down *:revert": "irreversible",
        "db migrate* pull db:* migration:r* schema:sync": "network",
      },
      reader: readSqlInput,
    },
  },
  "mikro-orm": destroysBy("*:fresh *:down"),
  "flyway liquibase atlas": destroysBy("clean undo rollback*"),
  "goose dbmate migrate sqlx diesel sea-orm-cli": destroysBy("down down-to reset redo revert rollback fresh refresh"),
  wp: {
    does: "unknown",
    subcommands: {
      db: {
        subcommands: { query: { operands: "sql" }, "reset clean import": { does: "irreversible" } },
        otherwise: {},
      },
    },
    otherwise: { verbs: { empty: "irreversible" } },
  },
  dbt: { does: "unknown", flags: { "--full-refresh": "irreversible" } },
});
