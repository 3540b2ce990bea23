/** Whether a version of Node is in a range made of `^1.2.3` and `>=1.2.3`, joined by `||`. */
export function inRange(version, range) {
  const numbersOf = (text) => text.match(/\d+/g).map(Number);
  const [major, minor, patch] = numbersOf(version);
  return range.split("||").some((part) => {
    const [leastMajor, leastMinor, leastPatch] = numbersOf(part);
    if (major !== leastMajor) return part.includes(">=") && major > leastMajor;
    return minor > leastMinor || (minor === leastMinor && patch >= leastPatch);
  });
}
