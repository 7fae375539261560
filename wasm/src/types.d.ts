// The public types. Cells are 0 to 80 in reading order, digits 1 to 9, and houses 0 to 26: rows,
// columns, boxes.
// The unions of names are generated from the core's enums, the catalog and the English messages.
import type * as Names from '../dist/names.js';

export type Family = Names.Family;
export type FormatStyle = Names.FormatStyle | 'sudokuwiki' | 'sudoku-coach';
export type Level = Names.Level;
export type MarkStyle = Names.MarkStyle;
export type MessageKey = Names.MessageKey;
export type PatternReason = Names.PatternReason;
export type Strategy = Names.Strategy;
export type Symmetry = Names.Symmetry;
export type TechniqueId = Names.TechniqueId;

/** 81 entries in reading order, or nine rows of nine. */
export type CellArray<Entry> = readonly Entry[] | readonly (readonly Entry[])[];

/** Digits as numbers, with 0 or `null` for none. */
export type NumberGrid = CellArray<number | null | undefined>;

/** A position as the engine returns it. */
export interface Position {
  /** 81 characters, '.' for none ('0' is accepted). */
  givens: string;
  /** The player's digits, in the same form. */
  placed?: string | undefined;
  /** 81 entries: the candidates that the player still allows. `null` and `[]` mean not marked. */
  marks?: (number[] | null)[] | undefined;
}

export interface CompletePosition extends Position {
  placed: string;
  marks: (number[] | null)[];
}

/** A position in any form that the engine accepts. */
export interface PositionInput {
  readonly givens: string | NumberGrid;
  readonly placed?: string | NumberGrid | null | undefined;
  readonly marks?: CellArray<readonly number[] | null | undefined> | null | undefined;
}

/** Text is read as by `parse`, and must hold one puzzle. An array holds the givens. */
export type Board = PositionInput | NumberGrid | string;

export interface Candidate {
  cell: number;
  digit: number;
}

/** docs/api.md gives the meaning of each role. */
export type CellRole = Extract<
  Names.Role,
  'pattern' | 'focus' | 'blocker' | 'fault' | `set-${string}`
>;
export type HouseRole = Extract<Names.Role, 'base' | 'cover' | 'fault'>;
export type CandidateRole = Exclude<Names.Role, CellRole | HouseRole> | 'pattern' | 'fault';

/** Strong: at least one end is true. Weak: at most one is. An end of several cells is a group. */
export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

/** A piece of a text. Results share spans and their arrays, so treat both as read-only. */
export interface Span {
  readonly text: string;
  /** The cells that the piece names. */
  readonly cells?: readonly number[];
  /** The house that the piece names. */
  readonly house?: number;
  /** The key in `engine.glossary` of the term that the piece is. */
  readonly term?: string;
}

/** One thought of an explanation. It is drawn alone: nothing carries over from earlier frames. */
export interface Frame {
  text: string;
  /** `text` in pieces. */
  spans: readonly Span[];
  cells: { cell: number; role: CellRole }[];
  houses: { house: number; role: HouseRole }[];
  candidates: (Candidate & { role: CandidateRole })[];
  links: Link[];
  /** Digits supposed for the argument, such as one side of a swap. */
  ghosts: Candidate[];
  /** The other side of the swap, in the same cells as `ghosts`: flip between the two. */
  alternate?: Candidate[];
  /** Candidates to number from 1, in the order in which the argument reaches them. */
  sequence?: Candidate[];
}

/** Where to look, without the answer. */
export interface Nudge {
  text: string;
  spans: readonly Span[];
  /** The cells and houses that the text names. */
  focus: { cells: number[]; houses: number[] };
}

/** A named part of a long explanation, which the reader may skip. */
export interface Section {
  title: string;
  /** `title` in pieces. */
  spans: readonly Span[];
  /** The section is `frames.slice(start, end)`. */
  start: number;
  end: number;
}

export interface Step {
  technique: TechniqueId;
  name: string;
  family: Family;
  assumesUniqueness: boolean;
  /** The technique's rating, plus a little for a long chain. */
  rating: number;
  placements: Candidate[];
  eliminations: Candidate[];
  /** The stages of the nudge, from the vaguest to the most precise. There is at least one. */
  nudges: Nudge[];
  /** The `text` of the first stage. */
  nudge: string;
  nudgeSpans: readonly Span[];
  focus: Nudge['focus'];
  /** How a player would have found the step on this board. */
  spotting: string;
  spottingSpans: readonly Span[];
  /** The step in one line, as forums write it. */
  notation: string;
  /** Disjoint and in order. Only long explanations have them. */
  sections?: Section[];
  frames: Frame[];
  /** How many digits follow by singles, intersections and subsets. From `findSteps` and `shortest`. */
  progress?: number;
}

/** What `applyStep` reads of a step. */
export interface StepResult {
  readonly placements: readonly Readonly<Candidate>[];
  readonly eliminations: readonly Readonly<Candidate>[];
}

export type Mistake = Candidate & { type: Names.MistakeType };

export type StuckReason = Exclude<Names.Outcome, 'step' | 'solved' | 'mistake' | 'no-solution'>;

/** `markStyle` is how the marks were read. */
export type Hint = {
  text: string;
  spans: readonly Span[];
  markStyle: Exclude<MarkStyle, 'auto'>;
} & (
  | { kind: 'step'; step: Step }
  | { kind: 'solved' }
  /** `nudge` says that there is a mistake; `text` says where. */
  | { kind: 'mistake'; nudge: string; nudgeSpans: readonly Span[]; mistakes: Mistake[] }
  | { kind: 'no-solution' }
  | { kind: 'stuck'; reason: StuckReason }
);

export interface Technique {
  id: TechniqueId;
  name: string;
  family: Family;
  assumesUniqueness: boolean;
  /** On Sukaku Explainer's scale. */
  rating: number;
  summary: string;
  /** Whether `practice` serves it. */
  practicable: boolean;
}

export interface GlossaryEntry {
  readonly name: string;
  readonly definition: string;
}

/** The options of every call that reads `marks`. */
export interface BoardOptions {
  /** Whether marks are candidate lists or box marks. Default `auto`, which tells them apart. */
  markStyle?: MarkStyle | undefined;
}

export interface HintOptions extends BoardOptions {
  /** `false` turns off every technique that assumes one solution. Default `true`. */
  uniqueness?: boolean | undefined;
  /** The ids or families to choose from. Default all. */
  techniques?: readonly (TechniqueId | Family)[] | undefined;
}

/** The options of `nextStep` and `solve`. */
export interface SolveOptions extends HintOptions {
  /** `shortest` follows the route with the least to read. Default `easiest`. */
  strategy?: Strategy | undefined;
}

export interface PathOptions extends HintOptions {
  /** The cell whose digit is the goal. Default any. */
  cell?: number | undefined;
}

export interface PatternOptions extends BoardOptions {
  /** The four corners of a rectangle. */
  cells?: readonly number[] | undefined;
}

export interface UniquenessOptions {
  /** The count at which to stop, 2 to 1,000,000. Default 2. */
  limit?: number | undefined;
  /** Whether to list the first 1,000 solutions. Default `false`. */
  solutions?: boolean | undefined;
}

export interface PracticeOptions {
  /** Default random. */
  seed?: number | string | undefined;
}

export interface GenerateOptions extends PracticeOptions {
  /** Default `medium`. */
  level?: Level | undefined;
  /** Default `rotational`. */
  symmetry?: Symmetry | undefined;
}

export interface Uniqueness {
  status: Names.UniquenessStatus;
  count: number;
  solutions?: string[];
}

export interface Difficulty {
  rating: number;
  /** `null` unless the steps solve the puzzle. */
  level: Level | null;
  /** The id of the highest-rated step's technique, or `null` if there was no step. */
  hardest: TechniqueId | null;
  /** The techniques of the steps, by ascending rating. */
  techniques: TechniqueId[];
}

export interface Rating extends Difficulty {
  /** How the solve ended. */
  end: Hint['kind'];
}

export interface Solution {
  steps: Step[];
  end: Hint;
  difficulty: Difficulty;
}

export interface Repair {
  cell: number;
  /** The cell's new given, or `null` to remove it. */
  digit: number | null;
}

export interface Diagnosis {
  /** The cells of givens that clash with another. */
  conflicts: number[];
  /** The cells that differ between solutions. */
  ambiguousCells: number[];
  /** Every change of one given that leaves one solution, the likeliest first. */
  repairs: Repair[];
  /** Why the givens have no solution, if none of them clash. Otherwise empty. */
  contradiction: Frame[];
}

export interface PatternCheck {
  holds: boolean;
  reason: PatternReason;
  steps: Step[];
  /** The first step's frames if the pattern holds, or else the reason, drawn. */
  frames: Frame[];
}

export type ErrorCode =
  | 'invalid-board'
  | 'invalid-option'
  | 'invalid-step'
  | 'unknown-technique'
  | 'no-puzzle'
  | 'several-puzzles'
  | 'wrong-cell-count'
  | 'wrong-grid-size'
  | 'unreadable-link'
  | 'ambiguous-text'
  | 'damaged-text'
  | 'missing-puzzle'
  | 'unsupported-variant'
  | 'unsupported-format'
  | 'too-large'
  | 'no-grid'
  | 'invalid-image'
  | 'level-unreachable'
  | 'not-practicable'
  | 'engine-unavailable';

/** A puzzle, or why something meant as one was refused. Lines count from 1. */
export type TextEntry = {
  line: number;
  /** The id of the record in its bank. */
  id?: string | number;
} & (
  | {
      position: Position;
      /** The solution that the record states. It has not been checked. */
      solution?: string;
      /** Present if this is the previous entry's puzzle again, with the player's progress. */
      replacesPrevious?: true;
      error?: undefined;
    }
  | { position?: undefined; error: { code: ErrorCode; message: string } }
);

/** Reads one text of any size in flat memory, and carries on past a bad puzzle. */
export interface TextReader {
  /** Takes the next chunk, cut anywhere, and returns the entries that are now certain. */
  push(text: string): TextEntry[];
  /** Returns the rest, or a `no-puzzle` error if the text had no entry at all. */
  end(): TextEntry[];
}

/**
 * Message templates by key. Keys that are left out stay in English. A translation may add its
 * `locale`, phrase variants such as `rows@dative`, and conjunctions such as `list.nor`.
 */
export type Messages = {
  [Key in MessageKey | 'locale' | `${string}@${string}` | `list.${string}`]?: string | undefined;
};

export interface EngineOptions {
  /** Where the .wasm file is, if not in the package. */
  wasmUrl?: string | URL | undefined;
  /** The compiled .wasm file, a `WebAssembly.Module`, for runtimes that cannot compile it. */
  wasmModule?: object | undefined;
  messages?: Messages | undefined;
}

export interface Engine {
  /** The catalog, in hint order. */
  readonly techniques: readonly Technique[];
  /** The terms that spans refer to, by key. */
  readonly glossary: Readonly<Record<string, GlossaryEntry>>;
  /** Counts the solutions of the givens alone, up to `limit` (2 to 1,000,000). */
  checkUniqueness(board: Board, options?: UniquenessOptions): Uniqueness;
  /** 81 ascending digit arrays, `[]` for a filled cell. */
  getCandidates(board: Board, options?: BoardOptions): number[][];
  /** The first step in hint order, or why there is none. */
  nextStep(board: Board, options?: SolveOptions): Hint;
  /** For each technique, the shortest step for each candidate that it decides. */
  findSteps(board: Board, options?: HintOptions): Step[];
  applyStep(board: Board, step: StepResult, options?: BoardOptions): CompletePosition;
  /** Takes the lowest-rated step until there is none. */
  solve(board: Board, options?: SolveOptions): Solution;
  /** The difficulty that `solve` gives, without wording the steps, and how the solve ended. */
  rate(board: Board, options?: HintOptions): Rating;
  /** Only the steps that the next digit, or the digit of `cell`, depends on. Empty if none. */
  pathToDigit(board: Board, options?: PathOptions): Step[];
  /** Steps that reach the result of `step` without assuming one solution. Empty if none do. */
  withoutUniqueness(board: Board, step: StepResult, options?: BoardOptions): Step[];
  /** Whether four cells are a usable rectangle or, without `cells`, the board is a BUG+n. */
  checkPattern(board: Board, options?: PatternOptions): PatternCheck;
  diagnose(board: Board): Diagnosis;
  /** The same 81 characters for all givens that sudoku's symmetries map to each other. */
  canonicalize(board: Board): string;
  /** A 64-bit hash of the givens that is equal for puzzles with the same canonical form. */
  fingerprint(board: Board): bigint;
  /** Every puzzle in the text. */
  parse(text: string): Position[];
  /** Reads as `parse` does, but returns an entry for a bad puzzle instead of throwing. */
  parseEntries(text: string): TextEntry[];
  /** Reads as `parse` does, a chunk at a time. */
  reader(): TextReader;
  /** Text that `parse` reads back. The default style is `line`. */
  format(board: Board, style?: FormatStyle): string;
  generate(options?: GenerateOptions): Position;
  /** A position with one solution whose `nextStep` is the technique. */
  practice(technique: TechniqueId, options?: PracticeOptions): CompletePosition;
}
