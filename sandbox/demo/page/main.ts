import { ask, watch } from './api.js';
import { Composer } from './composer.js';
import { byId } from './dom.js';
import type { Mentions } from './inline-markdown.js';
import { keyedList } from './keyed-list.js';
import { drawMessage } from './message.js';
import { navigation } from './navigation.js';
import { attempt, showProblem } from './problem.js';
import type { MessageView } from './protocol.js';
import { siteSheet } from './sites.js';
import { tickTimestamps } from './timestamps.js';
import { Viewpoint } from './viewpoint.js';

const view = new Viewpoint(draw);
const composer = new Composer(view, scrollToLatest);
const drawNavigation = navigation(view);

const mentions: Mentions = {
  userName: (id) => view.nameOf(id),
  roleName: (id) => view.snapshot.roles.find((role) => role.id === id)?.name ?? 'unknown',
  channelLabel: (id) => view.labelOf(id),
  openChannel,
  startCommand: (path) => composer.fill(`/${path} `),
};

const drawMessages = keyedList<MessageView>(
  byId('messages', HTMLElement),
  (message) => JSON.stringify([view.place.memberId, view.snapshot.messageCommands, message]),
  (message) =>
    drawMessage(message, view, mentions, {
      press: (press) => void attempt(ask('press', { ...view.place, ...press })),
      useApp: (use) => void attempt(ask('use-app', { ...view.place, ...use })),
    }),
);

let drawnPlace = '';
let drawnLatest: string | undefined;

function draw(): void {
  const { member, messages } = view;
  drawNavigation();
  drawMessages(messages);
  const label = view.labelOf(view.place.channelId);
  byId('intro-title', HTMLElement).textContent = label;
  byId('line', HTMLInputElement).placeholder = `Type / as ${member?.name} in ${label}`;

  byId('roles', HTMLElement).textContent = view.roleNames.map((name) => `@${name}`).join(' ');

  const place = JSON.stringify(view.place);
  const latest = messages.at(-1);
  const isNewAnswer = latest?.id !== drawnLatest && latest?.askedBy === member?.id;
  if (place !== drawnPlace) showProblem();
  if (place !== drawnPlace || isNewAnswer) scrollToLatest();
  [drawnPlace, drawnLatest] = [place, latest?.id];
}

function openChannel(channelId: string, messageId?: string): void {
  if (!view.channels.some(({ id }) => id === channelId))
    return showProblem(`${view.member?.name} cannot see that channel.`);
  view.go({ channelId });
  document.getElementById(`message-${messageId}`)?.scrollIntoView({ block: 'nearest' });
}

/** The scroller is laid out from the bottom, which also keeps it there while images load. */
function scrollToLatest(): void {
  byId('scroller', HTMLElement).scrollTop = 0;
}

byId('list-commands', HTMLElement).addEventListener('click', () => composer.fill('/'));
byId('start-help', HTMLElement).addEventListener('click', () => composer.fill('/help '));
siteSheet((line) => composer.fill(line));
setInterval(tickTimestamps, 1000);
watch(
  (snapshot) => view.receive(snapshot),
  (isUp) => showProblem(isUp ? '' : 'The demo has stopped. Start it again with npm run demo.'),
);
