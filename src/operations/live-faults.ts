// Why an address does not lead to the live board, and how to mend that.

import type { Site } from '../web/ports.js';
import { FINAL_CLOSES } from '../web/protocol.js';
import type { Probed } from './live-probe.js';

const BAD_GATEWAYS = [502, 503, 504];

export function pageFault(site: Site, url: string, probed: Probed): string {
  if (probed.kind === 'error') return connectionFault(site, probed.code, probed.message);
  if (probed.kind !== 'response')
    return `${url} did not answer in time. Check the DNS record and the firewall. Some routers do not let a machine reach its own public address, so try it from outside too.`;
  const { status, location } = probed;
  if (status >= 300 && status < 400 && location && URL.canParse(location, url)) {
    const { origin, pathname } = new URL(location, url);
    return `${url} redirects to ${origin}${pathname}. Set PUBLIC_URL to the address that members end up at, or take the redirect out.`;
  }
  if (BAD_GATEWAYS.includes(status))
    return `A proxy answers ${url} with ${status}, so it cannot reach Rookery. Point it at ${listening(site)}, or change WEB_HOST and WEB_PORT.`;
  if (status === 401 || status === 403)
    return `${url} is refused with ${status}. Let the live board past the proxy's login or access rules: each link carries its own secret.`;
  return `Another site answers ${url}, with ${status}. Have the proxy pass ${site.publicUrl}/live/ to ${listening(site)}.`;
}

/** For an address at which the page is served. */
export function socketFault({ publicUrl }: Site, probed: Probed): string {
  if (probed.kind === 'closed' && probed.code === FINAL_CLOSES['bad-link'])
    return `${publicUrl} leads to another Rookery, which has another database. Check the proxy's target, and DATABASE_URL.`;
  if (probed.kind === 'response' && probed.status === 403)
    return `The page is served, but its WebSocket is refused with 403. Have the proxy allow WebSockets and pass the Origin header unchanged: it must be ${new URL(publicUrl).origin}.`;
  const what =
    probed.kind === 'response'
      ? `is answered with ${probed.status}`
      : probed.kind === 'silence'
        ? 'gets no answer'
        : 'is cut off';
  return `The page is served, but its WebSocket ${what}. Have the proxy pass upgrades: nginx needs proxy_http_version 1.1, and the Upgrade and Connection headers.`;
}

/** For whatever has the port, if that is not this bot. Only a Rookery has had its socket `probed`. */
export function portFault(site: Site, probed?: Probed): string {
  const taken = `Port ${site.port} of ${site.host} is in use by`;
  if (probed?.kind === 'response' && probed.status === 403)
    return `${taken} a Rookery with another PUBLIC_URL. Restart it if it is this bot, or else set WEB_PORT to a free port.`;
  const holder = probed ? 'a Rookery with another database' : 'another program';
  return `${taken} ${holder}. Set WEB_PORT to a free port.`;
}

function connectionFault(site: Site, code: string, message: string): string {
  const { hostname, host } = new URL(site.publicUrl);
  if (code === 'ENOTFOUND' || code.startsWith('EAI_'))
    return `DNS has no address for ${hostname} (${code}). Check its spelling in PUBLIC_URL, and its A or AAAA record.`;
  if (code === 'ECONNREFUSED')
    return `${host} refuses the connection. Rookery listens on ${listening(site)}: start a reverse proxy that leads there, or change WEB_HOST and WEB_PORT.`;
  if (code === 'EPROTO' || code.startsWith('ERR_SSL_'))
    return `TLS could not be set up with ${host}. Rookery itself speaks plain http: put a proxy there that has a certificate for ${hostname}.`;
  if (/CERT|SIGNATURE/.test(code))
    return `The TLS certificate of ${host} is not accepted (${code}). Give the proxy a current one for ${hostname}, with its whole chain. For a private authority, set NODE_EXTRA_CA_CERTS.`;
  return `${host} cannot be reached: ${message || code}. Check the DNS record, the firewall and the proxy.`;
}

function listening({ host, port }: Site): string {
  return `port ${port} of ${host}`;
}
