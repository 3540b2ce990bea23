import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

const EVERYWHERE = ["0.0.0.0", "::"];
const HOME_OR_SCHOOL = /^(192\.168|10)\./;

/** The addresses that reach a server which was told to listen on `host`, the likeliest first. */
export function roomUrls(
  host: string,
  { address, port }: Pick<AddressInfo, "address" | "port">,
  interfaces: typeof networkInterfaces = networkInterfaces,
): string[] {
  const hosts = EVERYWHERE.includes(address) ? ownAddresses(interfaces()) : [host];
  return hosts.map((each) => `http://${isIPv6(each) ? `[${each}]` : each}:${port}/`);
}

/** Containers and VPNs add addresses that no pupil can reach, mostly outside those two ranges. */
function ownAddresses(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  const addresses = Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => Number(HOME_OR_SCHOOL.test(b)) - Number(HOME_OR_SCHOOL.test(a)));
  return addresses.length > 0 ? addresses : ["127.0.0.1"];
}
