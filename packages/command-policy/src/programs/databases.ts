import { readSqlInput } from "../calls/embedded/sql.js";
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readPsql, readRedis, readSqlite, serverClient } from "../readers/database-clients.js";

const POSTGRES = { "--host|-h --port|-p -U|--username --dbname|-d": "text", "-V": "local" };
const MYSQL = {
  "--host|-h --port|-P -u|--user -S|--socket": "text",
  "-p|--password": "text attached",
  "--defaults-file --defaults-extra-file": "load network",
  "--force": "",
  "-V": "local",
};
const MONGO = { "--host --port --uri -u|--username -p|--password --db --collection": "text" };

const postgres = (does: string, flags: BuiltinSpec["flags"] = {}): BuiltinSpec => ({
  does,
  flags: { ...POSTGRES, ...flags },
  reader: serverClient(5432),
});
const takesSql = (flags: string, more: BuiltinSpec = {}): BuiltinSpec => ({
  does: "network",
  reader: readSqlInput,
  ...more,
  flags: { [flags]: "sql", ...more.flags },
});

export const databases = (): Family => ({
  "psql pgcli": {
    does: "network",
    operands: "text",
    flags: {
      ...POSTGRES,
      "-c|--command": "sql",
      "-f|--file -o|--output -v|--set|--variable -F|--field-separator -P|--pset -R": "text",
      "-L|--log-file": "write",
      "-A -t -q -x -X -l -w -W -1 -a -e": "",
    },
    reader: readPsql,
    strict: true,
    examples: { "psql -c 'DROP TABLE users'": "command.irreversible", "psql -c 'copy t to stdout'": "command.network" },
  },
  "pg_dump pg_dumpall": {
    ...postgres("network", { "--file|-f": "write", "-t|--table -n|--schema -F|--format": "text" }),
    strict: true,
    examples: {
      "pg_dump -f ../outside/x.sql app": "path.outside",
      "pg_dump --clean app -f build/app.sql": "command.network",
    },
  },
  "createdb createuser pg_isready": {
    ...postgres("network"),
    strict: true,
    examples: { "createdb app": "command.network", "createdb -V": "command.local" },
  },
  pg_restore: {
    ...postgres("network", { "--clean|-c": "irreversible", "--file|-f": "write" }),
    strict: true,
    examples: { "pg_restore --clean -d d x.dump": "command.irreversible", "pg_restore -V": "command.local" },
  },
  "dropdb dropuser": {
    ...postgres("network irreversible"),
    strict: true,
    examples: { "dropdb --if-exists app": "command.irreversible" },
  },
  "pg_resetwal pg_dropcluster": {
    does: "irreversible",
    flags: { "-n|--dry-run": "dryRun" },
    examples: { "pg_dropcluster 15 main": "command.irreversible", "pg_resetwal -n": "command.everyday" },
  },

  "mysql|mariadb mycli": {
    does: "network",
    operands: "text",
    flags: {
      ...MYSQL,
      "-e|--execute --init-command": "sql",
      "-D|--database": "text",
      "--pager": "launch attached",
      "--tee": "write",
      "-N -s -B": "",
    },
    reader: serverClient(3306),
    strict: true,
    examples: {
      "mysql -e 'TRUNCATE TABLE t'": "command.irreversible",
      "mysql -e 'flush privileges'": "command.network",
    },
  },
  "mysqldump|mariadb-dump": {
    does: "network",
    flags: { ...MYSQL, "-r|--result-file -T|--tab": "write" },
    reader: serverClient(3306),
    strict: "mysqldump",
    examples: { "mysqldump -r ../outside/x": "path.outside", "mysqldump -V": "command.local" },
  },
  "mysqladmin|mariadb-admin": {
    does: "network",
    flags: MYSQL,
    verbs: { "drop password shutdown": "irreversible" },
    reader: serverClient(3306),
    strict: "mysqladmin",
    examples: { "mysqladmin -u root -f drop app": "command.irreversible", "mysqladmin -V": "command.local" },
  },

  "sqlite3|sqlite duckdb litecli": {
    does: "wordFlags",
    operands: "text sql",
    flags: {
      "-cmd -c -s -e": "sql",
      "-f|-init -separator -nullvalue -newline": "text",
      "-A": "unclear",
      "-readonly -header -noheader -column -csv -json -line -list -table -box -markdown -batch -bail": "",
    },
    reader: readSqlite,
    strict: "sqlite3 sqlite duckdb",
    examples: {
      "sqlite3 a.db 'drop table t'": "command.irreversible",
      "sqlite3 :memory: 'select 1'": "command.everyday",
    },
  },
  "redis-cli|valkey-cli|keydb-cli": {
    does: "network",
    operands: "text",
    flags: {
      "--host|-h --port|-p --uri|-u -a|--pass -n -r -i --user --pattern": "text",
      "-s": "text network",
      "--rdb --functions-rdb": "write",
      "--eval": "read unclear",
      "--raw --scan --tls -c": "",
    },
    reader: readRedis,
    strict: "redis-cli valkey-cli",
    examples: { "redis-cli shutdown nosave": "command.irreversible", "redis-cli config get dir": "command.network" },
  },
  "mongosh|mongo": {
    does: "network",
    flags: { ...MONGO, "--eval": "sql", "-f|--file": "text", "--quiet": "" },
    reader: serverClient(27017),
    strict: true,
    examples: {
      "mongosh --eval 'db.users.drop()'": "command.irreversible",
      "mongosh --eval 'db.stats()'": "command.network",
    },
  },
  "mongodump mongoexport": {
    does: "network",
    flags: { ...MONGO, "-o|--out": "write", "--archive": "write attached" },
    reader: serverClient(27017),
    strict: "mongodump",
    examples: { "mongoexport -o ../outside/x.json -c users": "path.outside", mongodump: "command.network" },
  },
  "mongorestore mongoimport": {
    does: "network",
    flags: { ...MONGO, "--drop": "irreversible" },
    reader: serverClient(27017),
    strict: "mongorestore",
    examples: { "mongorestore --drop dump": "command.irreversible", "mongorestore dump": "command.network" },
  },

  "clickhouse clickhouse-client snowsql snow": {
    ...takesSql("-q|--query"),
    strict: "clickhouse-client",
    examples: { "snow sql -q 'drop table t'": "command.irreversible", "snow sql -q 'select 1'": "command.network" },
  },
  "cockroach cqlsh trino presto spark-sql beeline": {
    ...takesSql("-e|--execute", { flags: { "-f|--file": "text" } }),
    strict: "cqlsh",
    examples: { "cqlsh -e 'drop keyspace k'": "command.irreversible", "cqlsh -e 'select 1'": "command.network" },
  },
  sqlcmd: {
    ...takesSql("-Q -q", { flags: { "-f|-i": "text", "-o": "write" } }),
    subcommands: { query: { operands: "sql", flags: { "-t|--text|--query": "sql" } } },
    otherwise: {},
    strict: true,
    examples: { "sqlcmd -Q 'delete t'": "command.irreversible", "sqlcmd -Q 'select 1'": "command.network" },
  },
  usql: {
    ...takesSql("-c|--command", { flags: { "-f|--file": "text" } }),
    examples: { "usql -c 'drop table t'": "command.irreversible", "usql -c 'select 1'": "command.network" },
  },
  "sqlplus cypher-shell": {
    does: "network",
    operands: "sql",
    flags: { "-u -p -a -d -f": "text" },
    reader: readSqlInput,
    examples: {
      "cypher-shell 'drop database a'": "command.irreversible",
      "cypher-shell 'return 1'": "command.network",
    },
  },
});
