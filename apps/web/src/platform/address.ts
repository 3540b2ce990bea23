const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;

/**
 * The whole link to a route, for other people. It leads to the site's public address if it has one,
 * and has none of the parameters that this visit came with.
 */
export function linkTo(route: string): string {
  const published = document.querySelector<HTMLMetaElement>("meta[property='og:url']")?.content;
  return (published ?? location.origin + location.pathname) + route;
}

/** Whether links open only on this computer. */
export const linksStayHere = (): boolean => LOOPBACK.test(new URL(linkTo("")).hostname);
