// Web frameworks and migration tools, most of which a project carries as a script. Their tasks can empty a database.

import { readSqlInput } from "../calls/embedded/sql.js";
import type { BuiltinSpec, Family } from "../calls/family.js";
import { destroysBy } from "./common.js";

const rake: BuiltinSpec = {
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
      "credentials:show credentials:fetch encrypted:show secrets:show": "credential",
    },
  },
};

export const frameworks = (): Family => ({
  rake: {
    ...rake,
    strict: true,
    examples: { "rake credentials:show": "secret.command", "rake -T": "command.everyday" },
  },
  // To rake these words are tasks, and so is every word after them.
  rails: {
    ...rake,
    subcommands: { ...rake.subcommands, "generate|g destroy|d test|t": {} },
    strict: true,
    examples: { "rails db:seed:replant": "command.irreversible", "rails destroy model User": "command.everyday" },
  },
  "artisan ace": {
    does: "local writesHere",
    flags: { "--execute": "code", "--pretend|--dry-run": "dryRun" },
    verbs: {
      "migrat*:fresh migrat*:refresh migrat*:reset migrat*:rollback db:wipe db:truncate model:prune queue:flush queue:clear":
        "irreversible",
    },
    examples: { "artisan db:wipe": "command.irreversible", "artisan route:list": "command.local" },
  },
  console: {
    does: "local writesHere",
    flags: { "--dry-run|--dump-sql|--append": "dryRun" },
    subcommands: { "doctrine:query:sql dbal:run-sql": { operands: "sql" } },
    otherwise: { verbs: { "d*:d*:drop d:d:d d*:s*:drop d*:fixtures:load d:f:l": "irreversible" } },
    examples: { "console doctrine:database:drop": "command.irreversible", "console about": "command.local" },
  },
  "django-admin|manage.py|python:django": {
    module: true,
    flags: { "--command": "code", "-c": "inline", "-o|--output": "write", "-k --settings": "text" },
    subcommands: {
      "shell shell_plus": { flags: { "-c": "code" } },
      dbshell: { does: "unknown", reader: readSqlInput },
      "startproject startapp": { does: "writesHere", operands: "text write" },
      "flush reset_db reset_schema": { does: "irreversible" },
    },
    otherwise: { verbs: { "flush reset_db": "irreversible" } },
    strict: true,
    examples: { "django-admin flush": "command.irreversible", "django-admin check": "command.everyday" },
  },
  alembic: {
    module: true,
    does: "writesHere",
    flags: { "-m|--message": "text", "--sql": "dryRun" },
    verbs: { downgrade: "irreversible" },
    strict: true,
    examples: { "alembic downgrade base": "command.irreversible", "alembic upgrade head": "command.everyday" },
  },
  "flask celery": {
    module: true,
    does: "network readsHere anyVerb",
    flags: { "-A|--app -m|--message": "text", "-e|--env-file": "load" },
    verbs: { downgrade: "irreversible" },
    strict: true,
    examples: { "flask db downgrade base": "command.irreversible", "flask run": "command.network" },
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
    strict: "prisma drizzle-kit knex sequelize typeorm",
    examples: { "prisma migrate reset": "command.irreversible", "prisma generate": "command.everyday" },
  },
  "mikro-orm": {
    ...destroysBy("*:fresh *:down"),
    examples: { "mikro-orm migration:fresh": "command.irreversible", "mikro-orm debug": "command.unknown" },
  },
  "flyway liquibase atlas": {
    ...destroysBy("clean undo rollback*"),
    examples: { "flyway clean": "command.irreversible", "flyway info": "command.unknown" },
  },
  "goose dbmate migrate sqlx diesel sea-orm-cli": {
    ...destroysBy("down down-to reset redo revert rollback fresh refresh"),
    examples: { "goose down": "command.irreversible", "goose status": "command.unknown" },
  },
  wp: {
    does: "unknown",
    subcommands: {
      db: {
        subcommands: { query: { operands: "sql" }, "reset clean import": { does: "irreversible" } },
        otherwise: {},
      },
    },
    otherwise: { verbs: { empty: "irreversible" } },
    examples: { "wp db reset --yes": "command.irreversible", "wp plugin list": "command.unknown" },
  },
  dbt: {
    does: "unknown",
    flags: { "--full-refresh": "irreversible" },
    examples: { "dbt run --full-refresh": "command.irreversible", "dbt run": "command.unknown" },
  },
});
