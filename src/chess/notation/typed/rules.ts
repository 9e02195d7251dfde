// The few operators in which the grammar of moves is written. A rule gives every way in which it can go on.
import type { Claims } from './claims.js';
import type { MoveTokens, Token } from './tokens.js';

export interface Parse {
  readonly offset: number;
  readonly claims: Claims;
  /** It forgives a letter's case, a letter for a pawn, or a misheard word. */
  readonly isLoose: boolean;
  readonly hasCapitalFile: boolean;
  readonly hasPawnLetter: boolean;
}

/** Adds to `found`, since most rules find nothing, and a list for each would be most of the work. */
export type Rule = (parse: Parse, tokens: MoveTokens, found: Parse[]) => void;

export function parsesOf(rule: Rule, parse: Parse, tokens: MoveTokens): Parse[] {
  const found: Parse[] = [];
  rule(parse, tokens, found);
  return found;
}

/** One token of a kind. `read` gives what it claims, or `false` if this one will not do. */
export function token<Kind extends Token['kind']>(
  kind: Kind,
  read: (token: Token & { readonly kind: Kind }) => Claims | false = () => ({}),
): Rule {
  return (parse, tokens, found) => {
    for (const next of tokens.after(parse.offset)) {
      const more = next.kind === kind && read(next as Token & { readonly kind: Kind });
      if (!more || contradicts(parse.claims, more)) continue;
      found.push({
        offset: next.end,
        claims: Object.assign({}, parse.claims, more),
        isLoose: parse.isLoose || next.isLoose || kind === 'misheard-rank',
        hasCapitalFile: parse.hasCapitalFile || (next.isLoose && kind === 'file'),
        hasPawnLetter: parse.hasPawnLetter || (next.kind === 'piece-letter' && next.role === 'pawn'),
      });
    }
  };
}

export function sequence(...rules: readonly Rule[]): Rule {
  return rules.reduceRight((rest, first) => (parse, tokens, found) => {
    for (const sofar of parsesOf(first, parse, tokens)) rest(sofar, tokens, found);
  });
}

export function oneOf(...rules: readonly Rule[]): Rule {
  return (parse, tokens, found) => {
    for (const rule of rules) rule(parse, tokens, found);
  };
}

export function optional(...rules: readonly Rule[]): Rule {
  const all = sequence(...rules);
  return (parse, tokens, found) => {
    found.push(parse);
    all(parse, tokens, found);
  };
}

/** Any number of times. Parses that have come to the same are followed once, so a long run stays cheap. */
export function repeated(rule: Rule): Rule {
  return (parse, tokens, found) => {
    const parses = [parse];
    for (const sofar of parses) {
      for (const next of parsesOf(rule, sofar, tokens)) {
        const isSame = (other: Parse): boolean =>
          other.offset === next.offset && JSON.stringify(other) === JSON.stringify(next);
        if (!parses.some(isSame)) parses.push(next);
      }
    }
    found.push(...parses);
  };
}

/** Goes on only if the text that follows is like this. */
export function followedBy(isWanted: (token: Token) => boolean): Rule {
  return (parse, tokens, found) => {
    if (tokens.after(parse.offset).some(isWanted)) found.push(parse);
  };
}

/** Goes on only if what has been claimed so far is like this. */
export function given(isWanted: (claims: Claims) => boolean): Rule {
  return (parse, _tokens, found) => {
    if (isWanted(parse.claims)) found.push(parse);
  };
}

/** Claims something, and takes no token. */
export function claiming(more: Claims): Rule {
  return (parse, _tokens, found) => {
    if (!contradicts(parse.claims, more)) found.push({ ...parse, claims: { ...parse.claims, ...more } });
  };
}

function contradicts(claims: Claims, more: Claims): boolean {
  return (Object.keys(more) as (keyof Claims)[]).some((key) => (claims[key] ?? more[key]) !== more[key]);
}
