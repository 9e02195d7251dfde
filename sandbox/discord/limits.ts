// What Discord refuses as an invalid body. Fields that Rookery never sends are refused too, so that
// sending one means teaching the double its rules first.
import { z } from 'zod';
import { ApiError, MESSAGE_COMMAND } from './model.js';

const isUnique = (values: readonly unknown[]): boolean => new Set(values).size === values.length;
const text = (most: number): z.ZodString => z.string().min(1).max(most);

const button = z.strictObject({
  type: z.literal(2),
  style: z.int().min(1).max(4),
  label: text(80),
  custom_id: text(100),
  disabled: z.boolean().optional(),
});

const link = z.strictObject({
  type: z.literal(2),
  style: z.literal(5),
  label: text(80),
  url: z.url({ hostname: /\./ }).max(512),
});

const menu = z.strictObject({
  type: z.literal(3),
  custom_id: text(100),
  placeholder: text(150).optional(),
  options: z
    .array(z.strictObject({ label: text(100), value: text(100), description: text(100).optional() }))
    .min(1)
    .max(25)
    .refine((options) => isUnique(options.map(({ value }) => value)), 'a menu repeats a value'),
});

const row = z.strictObject({
  type: z.literal(1),
  components: z.union([
    z
      .array(z.union([button, link]))
      .min(1)
      .max(5),
    z.tuple([menu]),
  ]),
});

const ids = z.array(z.string().regex(/^\d+$/)).max(100).optional();

export const messageBody = z.strictObject({
  content: z.string().max(2000).optional(),
  components: z
    .array(row)
    .max(5)
    .refine(
      (rows) =>
        isUnique(
          rows.flatMap((one) =>
            one.components.flatMap((part) => ('custom_id' in part ? part.custom_id : [])),
          ),
        ),
      'a custom_id is repeated',
    )
    .optional(),
  attachments: z
    .array(
      z.strictObject({
        id: z.coerce.string(),
        filename: text(1024).optional(),
        description: text(1024).optional(),
      }),
    )
    .max(10)
    .optional(),
  allowed_mentions: z
    .strictObject({
      parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
      users: ids,
      roles: ids,
    })
    .refine(({ parse, users }) => !(parse?.includes('users') && users?.length), 'parse and users conflict')
    .optional(),
  tts: z.literal(false).optional(),
  flags: z.int().optional(),
  nonce: text(25).optional(),
  enforce_nonce: z.boolean().optional(),
});

export type MessageBody = z.infer<typeof messageBody>;

export const deferralBody = z.strictObject({ flags: z.literal([0, 64]).optional() }).optional();

const choices = z.array(z.object({ name: text(100), value: z.union([text(100), z.number()]) })).max(25);
export const suggestionsBody = z.object({ choices });

const named = { name: z.string().regex(/^[-_'\p{Ll}\p{N}]{1,32}$/u), description: text(100) };

const valueOption = z
  .looseObject({
    ...named,
    type: z.int().min(3).max(11),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
  })
  .refine((option) => !(option.autocomplete && option.choices?.length), 'autocomplete excludes choices');

const valueOptions = z
  .array(valueOption)
  .max(25)
  .refine((options) => isUnique(options.map(({ name }) => name)), 'an option name is repeated')
  .refine(
    (options) => options.every((option, at) => !option.required || at === 0 || options[at - 1]?.required),
    'required options come first',
  );

const subcommands = z
  .array(z.object({ ...named, type: z.literal(1), options: valueOptions.optional() }))
  .max(25);

const offered = {
  default_member_permissions: z.string().optional(),
  contexts: z.array(z.literal([0, 1, 2])).optional(),
  integration_types: z.array(z.literal([0, 1])).optional(),
};

const slashCommand = z.looseObject({
  ...named,
  ...offered,
  type: z.literal([1, 4]).optional(),
  options: z.union([valueOptions, subcommands]).optional(),
});

/** Its name may have capitals and spaces. It has no description and no options. */
const messageCommand = z.strictObject({
  ...offered,
  type: z.literal(MESSAGE_COMMAND),
  name: text(32),
  description: z.literal('').default(''),
});

/** The names, descriptions and values of a command and all that is within it. */
function charactersOf(part: object): number {
  const {
    name = '',
    description = '',
    value = '',
    options = [],
    choices = [],
  } = part as {
    [Key in 'name' | 'description' | 'value']?: string | number;
  } & { [Key in 'options' | 'choices']?: object[] };
  return [...options, ...choices].reduce(
    (sum, inner) => sum + charactersOf(inner),
    `${name}${description}${value}`.length,
  );
}

export const commandsBody = z
  .array(z.discriminatedUnion('type', [slashCommand, messageCommand]))
  .refine(
    (commands) => commands.every((one) => charactersOf(one) <= 8000),
    'a command has over 8,000 characters',
  )
  .refine((commands) => {
    const inMenus = commands.filter(({ type }) => type === MESSAGE_COMMAND).length;
    return inMenus <= 15 && commands.length - inMenus <= 100;
  }, 'there are too many commands of one type')
  .refine(
    (commands) => isUnique(commands.map(({ type = 1, name }) => `${type} ${name}`)),
    'a command name is repeated',
  );

const archiveDuration = z.literal([60, 1440, 4320, 10080]);
export const newThreadBody = z.strictObject({
  name: text(100),
  auto_archive_duration: archiveDuration.optional(),
  type: z.literal([10, 11, 12]).optional(),
  message: z.strictObject({ content: text(2000) }).optional(),
});
export const threadEditBody = z.strictObject({
  auto_archive_duration: archiveDuration.optional(),
  archived: z.boolean().optional(),
});

export function valid<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new ApiError(400, 50035, z.prettifyError(parsed.error));
  return parsed.data;
}
