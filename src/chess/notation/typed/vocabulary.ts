import type { Color } from '../../color.js';
import type { CastlingSide } from '../../pieces/king.js';
import type { Role } from '../../role.js';
import type { Language } from '../language.js';

export type Keyword =
  | 'play'
  | 'article'
  | 'my'
  | 'square'
  | 'row'
  | 'column'
  | 'from'
  | 'to'
  | 'on'
  | 'with'
  | 'and'
  | 'takes'
  | 'en-passant'
  | 'promotes'
  | 'underpromotes'
  | 'drops'
  | 'castles'
  | 'remark';

/** Each entry lists its spellings, with commas between them. Accents may be left out in typing. */
export interface Vocabulary {
  readonly pieces: Readonly<Record<Role, string>>;
  readonly colors: Readonly<Record<Color, string>>;
  readonly sides: Readonly<Record<CastlingSide, string>>;
  readonly keywords: Readonly<Partial<Record<Keyword, string>>>;
  /** From zero to eight. */
  readonly numbers: readonly string[];
  /** From a to h, as they are spoken. */
  readonly files: readonly string[];
}

/** What dictation writes for a rank that it has misheard. */
export const MISHEARD_RANKS: Readonly<Record<string, number>> = {
  won: 1,
  to: 2,
  too: 2,
  tree: 3,
  free: 3,
  for: 4,
  fore: 4,
  ate: 8,
};

/** Piece letters as they are typed with the other alphabet's keyboard. A Latin K is not here: it could be either piece. */
export const LOOKALIKE_LETTERS: Readonly<Partial<Record<Language, Readonly<Record<string, Role>>>>> = {
  english: { В: 'bishop' },
  russian: { Kp: 'king', Кp: 'king', C: 'bishop' },
};

/** Cyrillic letters that look like Latin ones, which anyone's keyboard may give. */
export const CYRILLIC_LOOKALIKES: Readonly<Record<string, string>> = {
  а: 'a',
  в: 'b',
  с: 'c',
  е: 'e',
  о: 'o',
  х: 'x',
};
/** The files that a Russian writes by their sound. */
export const RUSSIAN_FILES: Readonly<Record<string, string>> = {
  б: 'b',
  ц: 'c',
  д: 'd',
  ф: 'f',
  г: 'g',
  ж: 'g',
};

// biome-ignore format: a table
export const VOCABULARIES: Readonly<Record<Language, Vocabulary>> = {
  english: {
    pieces: { king: 'king', queen: 'queen', rook: 'rook,rock', bishop: 'bishop', knight: 'knight,night,horse', pawn: 'pawn' },
    colors: { white: "white,white's", black: "black,black's" },
    sides: { kingside: "kingside,king side,king-side,king's side,kside,k side,short,short side", queenside: "queenside,queen side,queen-side,queen's side,qside,q side,long,long side" },
    keywords: {
      play: 'i,please,move,moves,moved,play,plays,goes,put,puts,place,places', article: 'the,a,an', my: 'my', square: 'square', row: 'row', column: 'col,column',
      from: 'from', to: 'to,too,onto,into', on: 'on,at', with: 'with', and: 'and', takes: 'take,takes,capture,captures',
      'en-passant': 'en passant,enpassant,en-passant,e.p,e. p,e p,ep', promotes: 'promote,promotes,promoting,promotion,equals,becomes',
      underpromotes: 'underpromote,underpromotes,underpromoting,underpromotion,under promote,under-promote',
      drops: 'drop,drops,dropped,dropping,from pocket,from my pocket,from the pocket,from hand,from my hand', castles: 'castle,castles,castling', remark: 'please,check,ch,checkmate,check mate,mate',
    },
    numbers: ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'],
    // The radio alphabet, the names that blind players use, and the letters as dictation spells them.
    files: ['alpha,alfa,anna', 'bravo,bella,be,bee', 'charlie,cesar,caesar,see,sea,cee', 'delta,david,dee', 'echo,eva', 'foxtrot,felix,eff', 'golf,gustav,gee', 'hotel,hector,aitch'],
  },
  german: {
    pieces: { king: 'könig,koenig', queen: 'dame', rook: 'turm', bishop: 'läufer,laeufer', knight: 'springer,pferd', pawn: 'bauer' },
    colors: { white: 'weiß,weiss', black: 'schwarz' },
    sides: { kingside: 'kurz,kurze,kleine', queenside: 'lang,lange,große,grosse' },
    keywords: { play: 'setze', article: 'der,die,den,dem,einen,eine', with: 'mit', from: 'von', to: 'nach,zu,zur,zum,in', on: 'auf', takes: 'schlägt,schlaegt,nimmt', promotes: 'umwandlung,wird', drops: 'einsetzen', castles: 'rochade,rochieren,rochiere', remark: 'schach,matt,schachmatt' },
    numbers: ['null', 'eins', 'zwei,zwo', 'drei', 'vier', 'fünf,fuenf', 'sechs', 'sieben', 'acht'],
    files: ['a', 'be,beh', 'ce,ze,zeh', 'de', 'e', 'ef', 'ge,geh', 'ha'],
  },
  spanish: {
    pieces: { king: 'rey', queen: 'dama,reina', rook: 'torre', bishop: 'alfil', knight: 'caballo', pawn: 'peón' },
    colors: { white: 'blancas', black: 'negras' },
    sides: { kingside: 'corto', queenside: 'largo' },
    keywords: { article: 'el,la', with: 'con', from: 'de,desde', to: 'a', on: 'en', takes: 'por,toma,captura,come', 'en-passant': 'al paso,a.p', promotes: 'corona', drops: 'soltar,suelto', castles: 'enroque,enrocar,enroco', remark: 'jaque' },
    numbers: ['cero', 'uno', 'dos', 'tres', 'cuatro', 'cinco', 'seis', 'siete', 'ocho'],
    files: ['a', 'be', 'ce', 'de', 'e', 'efe', 'ge', 'hache'],
  },
  french: {
    pieces: { king: 'roi', queen: 'dame,reine', rook: 'tour', bishop: 'fou', knight: 'cavalier', pawn: 'pion' },
    colors: { white: 'blancs', black: 'noirs' },
    sides: { kingside: 'petit', queenside: 'grand' },
    keywords: { play: 'je,pose', article: 'le,la,un,une', with: 'avec', from: 'de', to: 'à,vers', on: 'en,sur', and: 'et', takes: 'prend', drops: 'parachute,parachuter', castles: 'roque,roquer', remark: 'échec,mat' },
    numbers: ['zéro', 'un', 'deux', 'trois', 'quatre', 'cinq', 'six', 'sept', 'huit'],
    files: ['a', 'bé', 'cé', 'dé', 'e', 'effe', 'gé', 'ache,hache'],
  },
  italian: {
    pieces: { king: 're', queen: 'donna,regina', rook: 'torre', bishop: 'alfiere', knight: 'cavallo', pawn: 'pedone' },
    colors: { white: 'bianco', black: 'nero' },
    sides: { kingside: 'corto', queenside: 'lungo' },
    keywords: { article: 'il,la', with: 'con', from: 'da', to: 'a', on: 'in', takes: 'per,prende,cattura,mangia', promotes: 'promuove,promozione', drops: 'paracaduta', castles: 'arrocco,arroccare', remark: 'scacco,matto' },
    numbers: ['zero', 'uno', 'due', 'tre', 'quattro', 'cinque', 'sei', 'sette', 'otto'],
    files: ['a', 'bi', 'ci', 'di', 'e', 'effe', 'gi', 'acca'],
  },
  portuguese: {
    pieces: { king: 'rei', queen: 'dama,rainha', rook: 'torre', bishop: 'bispo', knight: 'cavalo', pawn: 'peão' },
    colors: { white: 'brancas', black: 'pretas' },
    sides: { kingside: 'pequeno,curto,menor', queenside: 'grande,longo,maior' },
    keywords: { article: 'o', with: 'com', from: 'de', to: 'para', on: 'em', takes: 'toma,captura,come,por', promotes: 'promove', drops: 'soltar,solto', castles: 'roque', remark: 'xeque' },
    numbers: ['zero', 'um', 'dois', 'três', 'quatro', 'cinco', 'seis', 'sete', 'oito'],
    files: ['a', 'bê', 'cê', 'dê', 'e', 'efe', 'gê', 'agá'],
  },
  dutch: {
    pieces: { king: 'koning', queen: 'dame,koningin', rook: 'toren', bishop: 'loper', knight: 'paard', pawn: 'pion' },
    colors: { white: 'wit', black: 'zwart' },
    sides: { kingside: 'kort,korte', queenside: 'lang,lange' },
    keywords: { article: 'de,het', with: 'met', from: 'van', to: 'naar,tot', on: 'op', takes: 'slaat,neemt', promotes: 'promoveert', drops: 'inzetten', castles: 'rokade,rochade,rokeren', remark: 'schaak,mat,schaakmat' },
    numbers: ['nul', 'een', 'twee', 'drie', 'vier', 'vijf', 'zes', 'zeven', 'acht'],
    files: ['a', 'be', 'ce', 'de', 'e', 'ef', 'ge', 'ha'],
  },
  polish: {
    pieces: { king: 'król', queen: 'hetman,hetmana,królowa,dama', rook: 'wieża,wieżę', bishop: 'goniec,gońca', knight: 'skoczek,skoczka,koń', pawn: 'pion,pionek,piona' },
    colors: { white: 'białe', black: 'czarne' },
    sides: { kingside: 'krótka', queenside: 'długa' },
    keywords: { from: 'z', to: 'do', on: 'na', takes: 'bije', 'en-passant': 'w przelocie', promotes: 'promocja', drops: 'dostaw', castles: 'roszada', remark: 'szach,mat' },
    numbers: ['zero', 'jeden', 'dwa', 'trzy', 'cztery', 'pięć', 'sześć', 'siedem', 'osiem'],
    files: ['a', 'be', 'ce', 'de', 'e', 'ef', 'ge,gie', 'ha'],
  },
  russian: {
    pieces: { king: 'король', queen: 'ферзь,ферзя,королева', rook: 'ладья,ладью', bishop: 'слон,слона', knight: 'конь,коня', pawn: 'пешка,пешку' },
    colors: { white: 'белые', black: 'чёрные' },
    sides: { kingside: 'короткая', queenside: 'длинная' },
    keywords: { play: 'поставить', from: 'с', on: 'на', takes: 'бьёт,берёт', 'en-passant': 'на проходе', drops: 'выставить', castles: 'рокировка', remark: 'шах,мат' },
    numbers: ['ноль', 'один', 'два', 'три', 'четыре', 'пять', 'шесть', 'семь', 'восемь'],
    files: ['а', 'бэ', 'цэ', 'дэ', 'е', 'эф', 'же,жэ', 'аш'],
  },
};
