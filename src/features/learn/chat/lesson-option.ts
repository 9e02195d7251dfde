import { matching, type Option, text } from '../../../discord/kit/options.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import { quoted } from '../../../text/phrases.js';
import type { Phrase, Reader } from '../../../text/reader.js';
import { COURSE, type Lesson } from '../course.js';

export function lessonOption(description: Phrase): Option<string | undefined> {
  return text(description, ({ reader }, typed) =>
    matching(
      typed,
      COURSE.map((lesson) => ({ name: labelOf(reader, lesson), value: lesson.name })),
    ),
  );
}

/** By its name, its number or any part of its title. */
export function lessonNamed(reader: Reader, typed: string): Result<Lesson, string> {
  const wanted = plain(typed);
  const titleOf = (lesson: Lesson): string => plain(reader.say(lesson.title));
  const exact = COURSE.find((lesson, index) =>
    [plain(lesson.name), String(index + 1), titleOf(lesson), plain(labelOf(reader, lesson))].includes(wanted),
  );
  const alike = exact ? [exact] : COURSE.filter((lesson) => wanted && titleOf(lesson).includes(wanted));
  if (alike.length === 1) return ok(alike[0]!);
  const titles = reader.list(
    alike.map(({ title }) => reader.say(title)),
    'or',
  );
  return refuse(
    alike.length > 0
      ? reader.say('learn-which-lesson', { titles })
      : reader.say('learn-no-such-lesson', { typed: quoted(typed) }),
  );
}

function labelOf(reader: Reader, lesson: Lesson): string {
  return `${COURSE.indexOf(lesson) + 1}. ${reader.say(lesson.title)}`;
}

function plain(typed: string): string {
  return typed
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();
}
