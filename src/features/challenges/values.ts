export type OfferRefusal =
  | { readonly code: 'challenge-gone' | 'no-rematch-offer' | 'takes-no-challenges' | 'opponent-banned' }
  | { readonly code: 'blocked' | 'blocking' }
  | { readonly code: 'too-many-open'; readonly limit: number };
