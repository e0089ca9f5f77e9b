// The control programs of servers and services. They are unknown programs, of which we know some commands that
// destroy, besides the verbs that do so in any program.
import type { Family } from "../calls/family.js";
import { destroysBy } from "./common.js";

export const services = (): Family => ({
  "nomad consul": destroysBy("stop drain leave force-leave"),
  supervisorctl: destroysBy("stop shutdown"),
  "rabbitmqctl rabbitmqadmin": destroysBy("reset force_reset stop stop_app shutdown"),
  "kafka-consumer-groups|kafka-consumer-groups.sh kafka-configs|kafka-configs.sh": destroysBy("", {
    "--reset-offsets --delete-offsets --delete-config": "irreversible",
  }),
  "borg kopia": destroysBy("compact recreate break-lock", { "-n": "dryRun" }),
  restic: destroysBy("forget prune", { "-n": "dryRun", "-r|--repo": "text", "-p|--password-file": "load" }),
  deck: destroysBy("reset sync"),
  splunk: destroysBy("clean"),
  hasura: destroysBy("clear reset", { "--down": "irreversible" }),
  "ldcli unleash flipt": destroysBy("archive"),
  "gitlab-rake gitlab-backup gitlab-ctl": destroysBy("restore *:restore *:setup cleanse uninstall"),
  "gitlab-rails": { does: "unknown", subcommands: { runner: { operands: "code mention" } }, otherwise: {} },
  "neo4j-admin": destroysBy("unbind", { "--overwrite-destination": "irreversible" }),
  convex: destroysBy("", { "--replace --replace-all": "irreversible" }),
  "cap dep": destroysBy("deploy deploy:rollback rollback"),
  "hdfs hadoop": { does: "wordFlags unknown", flags: { "-rm -rmr -rmdir -expunge -truncate -format": "irreversible" } },
});
