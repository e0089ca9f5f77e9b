// Programs that format, partition or rearrange disks.
import type { Family } from "../calls/family.js";
import { changesMachine, localQuery } from "./common.js";

const WIPES = { "erase* zeroDisk randomDisk secureErase reformat partitionDisk luksFormat luksErase destroy": "harm" };

export const disks = (): Family => ({
  "mkfs mke2fs mkswap mkdosfs mkntfs newfs newfs_apfs newfs_hfs newfs_msdos wipefs blkdiscard fdisk sfdisk gdisk sgdisk cfdisk parted badblocks hdparm pvcreate":
    {
      operands: "disk",
      flags: { "-t|--type -L": "text", "-l|--list": { operands: "look" } },
      strict: "mkfs mke2fs mkswap mkdosfs wipefs blkdiscard fdisk sfdisk gdisk sgdisk cfdisk parted badblocks hdparm",
      examples: { "parted /dev/sda mklabel gpt": "command.harm", "newfs a.img": "command.everyday" },
    },
  "lvremove vgremove pvremove": {
    does: "harm",
    operands: "text",
    strict: true,
    examples: { "pvremove /dev/sda": "command.harm" },
  },
  "lvreduce lvresize lvconvert lvrename lvchange vgchange vgrename vgreduce pvmove resize2fs tune2fs e2fsck fsck xfs_repair":
    { ...changesMachine, examples: { "lvreduce -L 1G vg/lv": "command.system" } },
  "lvs vgs pvs lvdisplay vgdisplay pvdisplay": { ...localQuery, examples: { lvs: "command.local" } },
  "diskutil cryptsetup zpool zfs dmsetup nvme": {
    subcommands: {
      "list ls info status get iostat history smart-log": localQuery,
      "apfs cs": { subcommands: { list: localQuery }, otherwise: { ...changesMachine, verbs: WIPES } },
    },
    otherwise: { ...changesMachine, verbs: WIPES },
    strict: "diskutil cryptsetup zpool zfs",
    examples: { "cryptsetup luksFormat /dev/sda": "command.harm", "diskutil list external": "command.local" },
  },
  mdadm: { ...changesMachine, strict: true, examples: { "mdadm --stop /dev/md0": "command.system" } },
  btrfs: {
    subcommands: {
      "filesystem|fi subvolume|sub device": {
        subcommands: { "list show df usage stats": localQuery },
        otherwise: changesMachine,
      },
    },
    otherwise: changesMachine,
    examples: { "btrfs subvolume delete /data": "command.system", "btrfs subvolume list /": "command.local" },
  },
});
