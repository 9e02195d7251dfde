// Writes the types of the English messages' keys and values, so that the compiler checks every use.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import {
  type FunctionReference,
  Junk,
  Message,
  NumberLiteral,
  parse,
  type SelectExpression,
  VariableReference,
  Visitor,
} from '@fluent/syntax';

const FOLDER = 'src/text/locales/en';
const PLURALS = ['zero', 'one', 'two', 'few', 'many'];
const PARAMETERS: Readonly<Record<string, readonly string[]>> = {
  NOUN: ['Noun'],
  SIDE: ["'white' | 'black'"],
  COUNT: ['number', 'Countable'],
};

/** Each use of a variable narrows its type. */
class Variables extends Visitor {
  readonly types = new Map<string, Set<string>>();
  private readonly ownWords = new Map<string, string>();

  override visitVariableReference(node: VariableReference): void {
    this.note(node, 'string | number');
  }

  override visitFunctionReference({ id, arguments: { positional } }: FunctionReference): void {
    for (const [index, node] of positional.entries()) {
      const type = PARAMETERS[id.name]?.[index];
      if (type && node instanceof VariableReference)
        this.note(node, type === 'Noun' ? `${this.ownWords.get(node.id.name) ?? ''}Noun` : type);
      else this.visit(node);
    }
  }

  override visitSelectExpression({ selector, variants }: SelectExpression): void {
    const keys = variants.map(({ key }) => (key instanceof NumberLiteral ? 'one' : key.name));
    const named = keys.includes('other') ? 'string' : keys.map((key) => `'${key}'`).join(' | ');
    const isPlural = keys.some((key) => PLURALS.includes(key));
    if (selector instanceof VariableReference)
      this.note(selector, keys.includes('true') ? 'boolean' : isPlural ? 'number' : named);
    // What the variants have words of their own for need not be a noun.
    const name = selector instanceof VariableReference ? selector.id.name : '';
    this.ownWords.set(name, keys.map((key) => `'${key}' | `).join(''));
    for (const { value } of variants) this.visit(value);
    this.ownWords.delete(name);
  }

  private note({ id: { name } }: VariableReference, type: string): void {
    this.types.set(name, (this.types.get(name) ?? new Set<string>()).add(`(${type})`));
  }
}

const messages = readdirSync(FOLDER).flatMap((name) =>
  parse(readFileSync(`${FOLDER}/${name}`, 'utf8'), {}).body.flatMap((entry) => {
    if (entry instanceof Junk)
      throw new Error(`${name} has a message that cannot be read:\n${entry.content}`);
    if (!(entry instanceof Message)) return [];
    const variables = new Variables();
    variables.visit(entry);
    const fields = [...variables.types].map(([field, types]) => `${field}: ${[...types].join(' & ')}`);
    return { key: entry.id.name, fields };
  }),
);

const union = (keys: readonly string[]): string => keys.map((key) => `\n  | '${key}'`).join('');
const after = (prefix: string): string[] =>
  messages.flatMap(({ key }) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));

mkdirSync('src/text/generated', { recursive: true });
writeFileSync(
  'src/text/generated/keys.ts',
  `export type Noun =${union(after('noun-'))};
export type Countable =${union(after('count-'))};
export type PlainKey =${union(messages.flatMap(({ key, fields }) => (fields.length === 0 ? key : [])))};
export interface ValuesOf {
${messages.flatMap(({ key, fields }) => (fields.length > 0 ? `  '${key}': { ${fields.join('; ')} };\n` : [])).join('')}}
`,
);
