import { commentsOf, SHAPE_COLORS } from '../../../chess/tree/move-tree.js';
import { NAGS } from '../../../chess/tree/nags.js';
import type { PageEdit } from '../../../features/study/live/protocol.js';
import { shortened } from '../../../support/shortened.js';
import { deletionQuestion, moveName } from '../../../text/move-names.js';
import { capitalised } from '../../../text/phrases.js';
import { button, guard, type Keyed, make, part, richText, setAttribute } from '../dom.js';
import { card, noticeCard, setCards } from '../panel/card.js';
import { rulesCard } from '../panel/rules.js';
import { reader } from '../reader.js';
import { chaptersCard, removalCard } from './chapter-cards.js';
import type { WithStudyState } from './screen.js';
import { signOf } from './signs.js';
import type { StudyState } from './study-state.js';

/** Shows the notice, and the choices of the tool that is open. */
export function showTrays(state: StudyState, withState: WithStudyState): void {
  const { notice, pen, variant, isReadingRules } = state;
  const controls = {
    playSuggestion: (move: string) => withState((now) => now.playSuggestion(move)),
    dismiss: () => withState((now) => (now.notice = undefined)),
  };
  const rules = isReadingRules ? [rulesCard(variant, () => withState((now) => now.toggleRules()))] : [];
  setCards([
    ...(notice ? [noticeCard(notice, controls)] : []),
    ...rules,
    ...openingsCards(state, withState),
    ...trayCards(state, withState),
  ]);
  for (const ink of part('#cards').querySelectorAll('.ink'))
    setAttribute(ink, 'aria-pressed', String(ink.classList.contains(pen.color)));
}

function openingsCards({ openings, place }: StudyState, withState: WithStudyState): Keyed[] {
  if (!openings.isOpen) return [];
  const list = place.aim ? undefined : openings.listAt(place.node);
  const rows = (): HTMLElement[] =>
    (list?.rows ?? []).map(({ move, san, spoken, facts }) => {
      const step = button(san, () => withState((now) => now.walk(move)), 'weighty');
      step.setAttribute('aria-label', `${san} · ${spoken}`);
      return make('div', 'opening', step, make('span', '', ...richText(facts)));
    });
  const text = list?.heading ?? reader.say('studypage-counting-openings');
  return [card('openings', text, rows, String(place.node))];
}

function trayCards(state: StudyState, withState: WithStudyState): Keyed[] {
  const { tray, node, seat, place } = state;
  const { tree } = place;
  /** It edits the move that its card was made for, and closes the tool. */
  const finishing = (label: string, edit: PageEdit | undefined, className = ''): HTMLElement =>
    button(
      label,
      () =>
        withState((now) => {
          now.open(undefined);
          if (edit) now.edit(edit, node.id);
        }),
      className,
    );
  const id = String(node.id);
  switch (tray) {
    case undefined:
      return [];
    case 'chapters':
      return [chaptersCard(state, withState)];
    case 'remove-chapter':
      return [removalCard(state, withState)];
    case 'draw':
      return [card('tray', reader.say('studypage-choose-two-squares'), () => drawingButtons(withState))];
    case 'mark': {
      const marks = (): HTMLElement[] => [
        ...NAGS.map(({ nag }, index) => {
          const meaning = reader.say(`tree-mark-${nag}`);
          const sign = signOf(nag);
          const mark = finishing(sign, { type: 'mark', nag }, index === 0 ? 'takes-focus' : '');
          mark.title = meaning;
          mark.setAttribute('aria-label', `${sign} ${meaning}`);
          return mark;
        }),
        finishing(reader.say('studypage-no-mark'), { type: 'mark' }),
      ];
      return [card('tray', reader.say('studypage-mark', { move: moveName(reader, tree, node) }), marks, id)];
    }
    case 'delete': {
      const answers = (): HTMLElement[] => [
        finishing(
          reader.say('study-delete-line-button'),
          { type: 'delete', seenNextId: tree.nextId },
          'danger weighty',
        ),
        finishing(reader.say('studypage-keep-button'), undefined, 'takes-focus'),
      ];
      return [
        card('question', deletionQuestion(reader, tree, node.id, '`'), answers, `${id} ${tree.nextId}`),
      ];
    }
    case 'comment':
      return commentsOf(node)
        .filter(({ author }) => seat.isOwner || author?.id === seat.memberId)
        .map(({ id: commentId, text }) =>
          card(
            'told',
            shortened(text.replaceAll('`', "'"), 80),
            () => [
              askingFirst(() => withState((now) => now.edit({ type: 'uncomment', commentId }, node.id))),
            ],
            String(commentId),
          ),
        );
  }
}

function askingFirst(erase: () => void): HTMLElement {
  const asking = button(reader.say('studypage-delete-comment-button'), () => {
    if (asking.classList.contains('danger')) return erase();
    asking.classList.add('danger');
    asking.textContent = reader.say('studypage-confirm-delete-button');
    guard(asking);
  });
  return asking;
}

function drawingButtons(withState: WithStudyState): HTMLElement[] {
  const inks = SHAPE_COLORS.map((color) =>
    button(capitalised(color), () => withState(({ pen }) => (pen.color = color)), `ink ${color}`),
  );
  return [
    ...inks,
    button(reader.say('studypage-clear-button'), () => withState((now) => now.edit({ type: 'erase' }))),
  ];
}
