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
  },
  "pg_dump pg_dumpall": postgres("network", { "--file|-f": "write", "-t|--table -n|--schema -F|--format": "text" }),
  "createdb createuser pg_isready": postgres("network"),
  pg_restore: postgres("network", { "--clean|-c": "irreversible", "--file|-f": "write" }),
  "dropdb dropuser": postgres("network irreversible"),
  "pg_resetwal pg_dropcluster": { does: "irreversible", flags: { "-n|--dry-run": "dryRun" } },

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
  },
  "mysqldump|mariadb-dump": {
    does: "network",
    flags: { ...MYSQL, "-r|--result-file -T|--tab": "write" },
    reader: serverClient(3306),
  },
  "mysqladmin|mariadb-admin": {
    does: "network",
    flags: MYSQL,
    verbs: { "drop password shutdown": "irreversible" },
    reader: serverClient(3306),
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
  },
  "mongosh|mongo": {
    does: "network",
    flags: { ...MONGO, "--eval": "sql", "-f|--file": "text", "--quiet": "" },
    reader: serverClient(27017),
  },
  "mongodump mongoexport": {
    does: "network",
    flags: { ...MONGO, "-o|--out": "write", "--archive": "write attached" },
    reader: serverClient(27017),
  },
  "mongorestore mongoimport": {
    does: "network",
    flags: { ...MONGO, "--drop": "irreversible" },
    reader: serverClient(27017),
  },

  "clickhouse clickhouse-client snowsql snow": takesSql("-q|--query"),
  "cockroach cqlsh trino presto spark-sql beeline": takesSql("-e|--execute", { flags: { "-f|--file": "text" } }),
  sqlcmd: takesSql("-Q -q", { flags: { "-f|-i": "text", "-o": "write" } }),
  usql: takesSql("-c|--command", { flags: { "-f|--file": "text" } }),
  "sqlplus cypher-shell": {
    does: "network",
    operands: "sql",
    flags: { "-u -p -a -d -f": "text" },
    reader: readSqlInput,
  },
});
