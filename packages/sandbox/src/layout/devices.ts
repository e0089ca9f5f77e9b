import { entriesOf } from "@asw/core/files";

const GRAPHICS = /^(?:dri|dxg|kfd|nvidia.*)$/;

/** The devices through which programs compute on a graphics card. */
export function graphicsDevices(): string[] {
  return entriesOf("/dev").flatMap(({ name }) => (GRAPHICS.test(name) ? `/dev/${name}` : []));
}
