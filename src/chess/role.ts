export const ROLES = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const;
export type Role = (typeof ROLES)[number];

const LETTERS: Record<Role, string> = {
  king: 'K',
  queen: 'Q',
  rook: 'R',
  bishop: 'B',
  knight: 'N',
  pawn: 'P',
};

/** The upper-case English letter, as in SAN. */
export function roleLetter(role: Role): string {
  return LETTERS[role];
}

export function roleOfLetter(letter: string): Role | undefined {
  const upper = letter.toUpperCase();
  return ROLES.find((role) => LETTERS[role] === upper);
}
