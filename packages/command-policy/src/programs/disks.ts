// Programs that format, partition or rearrange disks.
import type { Family } from "../calls/family.js";
import { changesMachine, localQuery } from "./common.js";

const WIPES = { "erase* zeroDisk randomDisk secureErase reformat partitionDisk luksFormat luksErase destroy": "harm" };

export const disks = (): Family => ({
  "mkfs mke2fs mkswap mkdosfs mkntfs newfs newfs_apfs newfs_hfs newfs_msdos wipefs blkdiscard fdisk sfdisk gdisk sgdisk cfdisk parted badblocks hdparm pvcreate":
    { operands: "disk", flags: { "-t|--type -L": "text", "-l|--list": { operands: "look" } } },
  "lvremove vgremove pvremove": { does: "harm", operands: "text" },
  "lvreduce lvresize lvconvert lvrename lvchange vgchange vgrename vgreduce pvmove resize2fs tune2fs e2fsck fsck xfs_repair":
    changesMachine,
  "lvs vgs pvs lvdisplay vgdisplay pvdisplay": localQuery,
  "diskutil cryptsetup zpool zfs dmsetup nvme": {
    subcommands: {
      "list ls info status get iostat history smart-log": localQuery,
      "apfs cs": { subcommands: { list: localQuery }, otherwise: { ...changesMachine, verbs: WIPES } },
    },
    otherwise: { ...changesMachine, verbs: WIPES },
  },
  mdadm: changesMachine,
  btrfs: {
    subcommands: {
      "filesystem|fi subvolume|sub device": {
        subcommands: { "list show df usage stats": localQuery },
        otherwise: changesMachine,
      },
    },
    otherwise: changesMachine,
  },
});
