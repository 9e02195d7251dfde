// How a study's name, and each chapter's name and side, are read from PGN tags and written back.

import { oneLine } from '../../chess/notation/pgn-comment.js';
import { orientationOf, withoutTag } from '../../chess/notation/pgn-tags.js';
import type { TreeGame } from '../../chess/notation/pgn-tree.js';
import { writeTreePgn } from '../../chess/notation/pgn-tree-writer.js';
import { shortened } from '../../support/shortened.js';
import { openChapter, type Study } from './study.js';
import { STUDY_LIMITS } from './values.js';

type Tags = TreeGame['tags'];

export function chapterNameIn(tags: Tags): string {
  const players = known(tags, 'White') && known(tags, 'Black') && `${tags.White} v ${tags.Black}`;
  return asName(known(tags, 'ChapterName') ?? players ?? known(tags, 'Event'));
}

/** Lichess's older exports have the study's name only in `Event`, as `Study: Chapter`. */
export function studyNameIn(games: readonly Tags[]): string {
  const [first = {}] = games;
  const named = known(first, 'StudyName');
  if (named) return asName(named);
  if (games.length === 1) return chapterNameIn(first);
  const [event, other] = new Set(games.map((tags) => known(tags, 'Event')?.split(': ')[0]));
  return other === undefined ? asName(event) : '';
}

export function isFlippedIn({ tags, tree }: TreeGame): boolean {
  return (orientationOf(tags) ?? tree.start.turn) === 'black';
}

/** Each chapter is a game, with the tags from which all would be as it is again. A tag that says so already is left alone. */
export function* writeStudyPgn(chapters: readonly Study[], untitled: string): Generator<void, string> {
  const isNamed = (studyNameIn(chapters.map(({ game }) => game.tags)) || untitled) === chapters[0]?.name;
  const games: string[] = [];
  for (const study of chapters) {
    const tags = { ...sideTags(study), ...nameTags(study, isNamed) };
    games.push(yield* writeTreePgn({ ...study.game, tags }));
  }
  return games.join('\n');
}

function sideTags({ game, isFlipped }: Study): Tags {
  if (isFlippedIn(game) === isFlipped) return game.tags;
  return { ...withoutTag(game.tags, 'Orientation'), Orientation: isFlipped ? 'black' : 'white' };
}

function nameTags(study: Study, isStudyNamed: boolean): Tags {
  const { name } = openChapter(study);
  const { tags } = study.game;
  const isChapterNamed = name === '' || name === chapterNameIn(tags);
  // A study that is one game is known by that game's name.
  if (study.chapters.length === 1 && isChapterNamed && !known(tags, 'StudyName'))
    return isStudyNamed ? {} : { ChapterName: study.name };
  return {
    ...(!(isStudyNamed && (isChapterNamed || study.chapters.length > 1)) && { StudyName: study.name }),
    ...(!isChapterNamed && { ChapterName: name }),
  };
}

function known(tags: Tags, name: string): string | undefined {
  return /[^?\s]/.test(tags[name] ?? '') ? tags[name] : undefined;
}

function asName(text = ''): string {
  return shortened(oneLine(text), STUDY_LIMITS.nameLength);
}
