/** A tab may show a game and later a study. */
const PAGE = location.pathname.split('/').at(-1);
const KEY = PAGE ? `rookery-${PAGE}-link` : 'rookery-link';

/** The link's secret: from the address if it is there, or else as this tab has kept it. */
export function takeToken(): string | undefined {
  const given = location.hash.slice(1);
  if (given) {
    keepToken(given);
    return given;
  }
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps it out of the address, which may be copied or on a shared screen, unless a reload would then lose it. */
export function keepToken(token: string): void {
  let fragment = '';
  try {
    sessionStorage.setItem(KEY, token);
  } catch {
    fragment = `#${token}`;
  }
  history.replaceState(null, '', location.pathname + location.search + fragment);
}
