/** A theme's title as it stands in an address. */
export function slugOf(title: string): string {
  return encodeURIComponent(title.toLowerCase());
}
