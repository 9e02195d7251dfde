import { describe, expect, test } from 'vitest';
import { OUTCOME, seat } from './seat.js';

describe('a move', () => {
  test('is shown at once, and is unconfirmed until a view holds it', () => {
    const { tap, play, receive, notices } = seat();
    tap('e2', 'e4');
    receive('');
    expect([play.shown.length, play.sent?.id]).toEqual([1, 1]);
    receive('e2e4');
    expect([play.shown.length, play.sent, notices]).toEqual([1, undefined, []]);
  });

  test('goes back when refused, and takes the premove with it', () => {
    const { tap, play, notices } = seat();
    tap('e2', 'e4', 'd2', 'd4');
    play.answer({ type: 'answer', id: 1, kind: 'refused', text: 'No.', moves: [] });
    expect([play.shown.length, play.premove, notices[0]?.text]).toEqual([0, undefined, 'No.']);
  });

  test('is sent again on a new connection to the same position', () => {
    const { tap, reconnect, requests } = seat();
    tap('e2', 'e4');
    reconnect('');
    expect(requests).toEqual([requests[0], requests[0]]);
  });

  test.each([
    ['it was played', 'e2e4 e7e5', {}, []],
    ['another was', 'd2d4 d7d5', {}, ['`e4` was not played: the position had changed.']],
    [
      'the position has come round again',
      '',
      { seen: 4 },
      ['`e4` was not played: the position had changed.'],
    ],
    ['the game is over', '', { outcome: OUTCOME }, ['`e4` was not played: the game had ended.']],
  ])('is not sent again if %s', (_, moves, changes, told) => {
    const { tap, reconnect, sent, notices } = seat();
    tap('e2', 'e4');
    reconnect(moves, changes);
    expect([sent(), notices.map(({ text }) => text)]).toEqual([['e2e4'], told]);
  });

  test('waits to be confirmed by a member who has asked for that, and who has no premoves', () => {
    const { tap, play, sent } = seat({}, { confirmsMoves: true });
    tap('e2', 'e4');
    expect(sent()).toEqual([]);
    play.confirm();
    play.confirm();
    tap('d2', 'd4');
    expect([sent(), play.premove]).toEqual([['e2e4'], undefined]);
  });
});

describe('a premove', () => {
  test.each([
    ['is sent when the reply comes', 'e2e4 d7d5', {}, ['e4d5']],
    ['is dropped if it is not legal', 'e2e4 e7e5', {}, []],
    ['is dropped by a takeback', '', {}, []],
    ['is dropped at the end', 'e2e4 d7d5', { outcome: OUTCOME }, []],
    ['is dropped if the game has gone further', 'e2e4 d7d5 a2a3 a7a6', {}, []],
    ['is dropped if the game has gone another way', 'a2a3 a7a6 e2e4 d7d5', {}, []],
  ])('%s', (_, moves, changes, expected) => {
    const { tap, receive, play, sent } = seat({ moves: 'e2e4' });
    tap('e4', 'd5');
    receive('e2e4');
    expect(play.premove).toBeDefined();
    receive(moves, changes);
    expect([sent(), play.premove]).toEqual([expected, undefined]);
  });

  test('can be set before the last move is confirmed, though that comes with the reply', () => {
    const { tap, receive, requests } = seat();
    tap('e2', 'e4', 'g1', 'f3');
    receive('e2e4 e7e5');
    expect(requests[1]).toMatchObject({ move: 'g1f3', seen: 1 });
  });
});

test('text and actions that are given twice are sent once', () => {
  const { play, requests } = seat();
  for (const _ of [1, 2]) {
    play.type('e4');
    play.do('draw');
  }
  expect(requests).toHaveLength(2);
});

test('a action is not repeated on a new connection, and typed text is cleared if it was played', () => {
  const { play, reconnect, requests, notices, settled } = seat();
  play.do('draw');
  reconnect('');
  play.type('e4');
  reconnect('e2e4');
  expect([requests.length, notices.length, settled]).toEqual([2, 1, [['e4', true]]]);
});

test('a refusal loses its buttons if the position has changed', () => {
  const { play, receive, notices } = seat({ moves: 'e2e4' });
  play.type('Nf4');
  receive('e2e4 e7e5');
  play.answer({
    type: 'answer',
    id: 1,
    kind: 'refused',
    text: 'No.',
    moves: [{ move: 'g1f3', label: 'Nf3' }],
  });
  expect(notices[0]?.moves).toEqual([]);
});
