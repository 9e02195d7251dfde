import { ask } from './api.js';
import { button, byId, element } from './dom.js';
import { showProblem } from './problem.js';
import type { SiteAccountView, SitesView } from './protocol.js';

const SITES = {
  lichess: { title: 'Lichess', text: 'Bio' },
  chesscom: { title: 'Chess.com', text: 'Location' },
};
const STANDINGS = ['good', 'closed', 'marked'] as const;

/** The sheet with the stand-in sites' accounts and links. `fill` starts a line in the composer. */
export function siteSheet(fill: (line: string) => void): void {
  const sheet = byId('sites', HTMLElement);
  const start = (line: string): void => {
    sheet.hidePopover();
    fill(line);
  };
  const draw = ({ accounts, links }: SitesView): void =>
    sheet.replaceChildren(
      element('h2', {}, 'Stand-in accounts'),
      ...accounts.map((account) => accountForm(account, start)),
      element('h2', {}, 'Links to try'),
      ...links.map(({ label, url }) =>
        button(
          'choice',
          () => start(`/view link:${url}`),
          element('span', {}, label),
          element('small', {}, url),
        ),
      ),
    );
  byId('open-sites', HTMLElement).addEventListener('click', () => {
    ask('sites', {}).then(draw, (error: Error) => showProblem(error.message));
  });
}

function accountForm(account: SiteAccountView, start: (line: string) => void): HTMLElement {
  const { site, name } = account;
  const field = (label: string, input: HTMLElement, className = ''): HTMLElement =>
    element('label', { className }, element('small', {}, label), input);
  const text = element('input', { value: account.text, maxLength: 400, autocapitalize: 'off' });
  const ratings = Object.entries(account.ratings).map(
    ([pace, rating]) =>
      [
        pace,
        element('input', { type: 'number', min: '100', max: '4000', value: `${rating ?? ''}` }),
      ] as const,
  );
  const standing = element(
    'select',
    {},
    ...STANDINGS.map((one) => element('option', { selected: one === account.standing }, one)),
  );
  const status = element('small', { role: 'status' });
  const form = element(
    'form',
    { ariaLabel: name, oninput: () => status.replaceChildren() },
    field(SITES[site].text, text, 'wide'),
    ...ratings.map(([pace, input]) => field(pace, input)),
    field('Standing', standing),
    element(
      'div',
      { className: 'controls wide' },
      element('button', { className: 'button primary' }, 'Save'),
      button('button', () => start(`/link site:${site} name:${name}`), 'Link it'),
      status,
    ),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    ask('edit-account', {
      ...account,
      text: text.value,
      standing: STANDINGS[standing.selectedIndex]!,
      ratings: Object.fromEntries(ratings.map(([pace, input]) => [pace, input.valueAsNumber || null])),
    }).then(
      () => status.replaceChildren('Saved'),
      (error: Error) => status.replaceChildren(error.message),
    );
  });
  const summary = element('summary', {}, `${name} `, element('small', {}, SITES[site].title));
  return element('details', { name: 'account' }, summary, form);
}
