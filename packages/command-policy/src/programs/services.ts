// The control programs of servers and services. They are unknown programs, of which we know some commands that
// destroy, besides the verbs that do so in any program.
import type { Family } from "../calls/family.js";
import { destroysBy } from "./common.js";

export const services = (): Family => ({
  "nomad consul": {
    ...destroysBy("stop drain leave force-leave"),
    examples: { "nomad job stop web": "command.irreversible", "nomad status": "command.unknown" },
  },
  supervisorctl: {
    ...destroysBy("stop shutdown"),
    examples: { "supervisorctl stop all": "command.irreversible", "supervisorctl status": "command.unknown" },
  },
  "rabbitmqctl rabbitmqadmin": {
    ...destroysBy("reset force_reset stop stop_app shutdown"),
    examples: { "rabbitmqctl delete_vhost /": "command.irreversible", "rabbitmqctl list_queues": "command.unknown" },
  },
  "kafka-consumer-groups|kafka-consumer-groups.sh kafka-configs|kafka-configs.sh": {
    ...destroysBy("", {
      "--reset-offsets --delete-offsets --delete-config": "irreversible",
    }),
    examples: {
      "kafka-consumer-groups --reset-offsets": "command.irreversible",
      "kafka-consumer-groups": "command.unknown",
    },
  },
  "borg kopia": {
    ...destroysBy("compact recreate break-lock", { "-n": "dryRun" }),
    examples: { "borg prune --keep-last 1 r": "command.irreversible", "borg list repo": "command.unknown" },
  },
  restic: {
    ...destroysBy("forget prune", { "-n": "dryRun", "-r|--repo": "text", "-p|--password-file": "load" }),
    examples: { "restic unlock --remove-all": "command.irreversible", "restic version": "command.local" },
  },
  deck: {
    ...destroysBy("reset sync"),
    examples: { "deck gateway sync": "command.irreversible", "deck gateway diff": "command.unknown" },
  },
  splunk: {
    ...destroysBy("clean"),
    examples: { "splunk clean eventdata": "command.irreversible", "splunk status": "command.unknown" },
  },
  hasura: {
    ...destroysBy("clear reset", { "--down": "irreversible" }),
    examples: { "hasura metadata clear": "command.irreversible", "hasura metadata diff": "command.unknown" },
  },
  "ldcli unleash flipt": {
    ...destroysBy("archive"),
    examples: { "ldcli flags archive": "command.irreversible", "ldcli flags list": "command.unknown" },
  },
  "gitlab-rake gitlab-backup gitlab-ctl": {
    ...destroysBy("restore *:restore *:setup cleanse uninstall"),
    examples: { "gitlab-rake gitlab:backup:restore": "command.irreversible", "gitlab-rake": "command.unknown" },
  },
  "gitlab-rails": {
    does: "unknown",
    subcommands: { runner: { operands: "code mention" } },
    otherwise: {},
    examples: {
      "gitlab-rails runner 'Project.destroy_all'": "command.risky-code",
      "gitlab-rails runner": "command.unknown",
    },
  },
  "neo4j-admin": {
    ...destroysBy("unbind", { "--overwrite-destination": "irreversible" }),
    examples: { "neo4j-admin unbind": "command.irreversible", "neo4j-admin": "command.unknown" },
  },
  convex: {
    ...destroysBy("", { "--replace --replace-all": "irreversible" }),
    examples: { "convex import --replace": "command.irreversible", "convex dev": "command.unknown" },
  },
  "cap dep": {
    ...destroysBy("deploy deploy:rollback rollback"),
    examples: { "cap deploy": "command.irreversible", "cap -T": "command.unknown" },
  },
  "hdfs hadoop": {
    does: "wordFlags unknown",
    flags: { "-rm -rmr -rmdir -expunge -truncate -format": "irreversible" },
    examples: { "hdfs dfs -rm -r /data": "command.irreversible", "hdfs dfs -ls /data": "command.unknown" },
  },
});
