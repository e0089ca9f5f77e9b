import type { Family } from "../calls/family.js";
import { readSqlClient } from "../readers/sql.js";

export const databases = (): Family => ({
  "psql pgcli": {
    does: "network",
    operands: "text",
    flags: {
      "-c|--command": "sql",
      "-f|--file -h|--host -p|--port -U|--username -d|--dbname -v|--set -F": "text",
      "-o|--output -L|--log-file": "write",
    },
    reader: readSqlClient,
  },
  "mysql|mariadb mycli": {
    does: "network",
    operands: "text",
    flags: {
      "-e|--execute --init-command": "sql",
      "-h|--host -P|--port -u|--user -D|--database": "text",
      "-p|--password": "text attached",
      "--force|-f": "",
      "--pager": "launch",
      "--defaults-file --defaults-extra-file": "load",
    },
    reader: readSqlClient,
  },
  "sqlite3|sqlite duckdb": {
    does: "wordFlags",
    operands: "write sql",
    flags: { "-cmd -c": "sql", "-f|-init -separator -nullvalue": "text", "-readonly": { operands: "read sql" } },
    reader: readSqlClient,
  },
  "redis-cli|valkey-cli": {
    does: "network",
    operands: "sql",
    flags: { "-h -p -a -n -u": "text" },
    reader: readSqlClient,
  },
  "mongosh|mongo": { does: "network", flags: { "--eval": "sql", "-f|--file": "text" }, reader: readSqlClient },
  "clickhouse-client sqlcmd cqlsh": { does: "network", flags: { "-q|--query|-Q -e": "sql" }, reader: readSqlClient },
  "pg_dump pg_dumpall mysqldump mongodump createdb createuser pg_isready": {
    does: "network",
    flags: { "--file|-f --result-file --out": "write" },
  },
  "pg_restore mongorestore": { does: "network", flags: { "--clean|-c --drop": "irreversible" } },
  "dropdb dropuser": { does: "network irreversible" },
  mysqladmin: { does: "network", verbs: { drop: "irreversible", shutdown: "signal" } },
});
