import { expect, test } from "vitest";
import { isPublicAddress } from "../../src/network/addresses.js";

const SPECIAL = `127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.0.1 169.254.169.254 100.100.100.200
  224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00:ec2::254 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a9fe:a9fe
  ::7f00:1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:a00:1:: nonsense`;

test.each(SPECIAL.split(/\s+/))("%s is not public", (address) => expect(isPublicAddress(address)).toBe(false));

test.each(["93.184.215.14", "172.32.0.1", "2606:2800:21f::1", "::ffff:93.184.215.14", "64:ff9b::93.184.215.14"])(
  "%s is public",
  (address) => expect(isPublicAddress(address)).toBe(true),
);
