// Types of the game state. A digit mask has nine bits, with digit 1 as the lowest.
import type { Frame, Level, Position, Step, Technique, TechniqueId } from 'unstuck-sudoku';
import type { WorkerEngine } from 'unstuck-sudoku/worker';
import type { Translator } from '../messages/translator.js';

export type Span = Frame['spans'][number];

/** What the player has entered in one cell. */
export interface Entry {
  /** 0 for none. */
  digit: number;
  /** Digit mask of the pencil marks. A mark that a peer's digit blocks is kept, but hidden. */
  marks: number;
  /** Digit mask of the corner notes, which the engine never reads. */
  notes: number;
  /** Ten 3-bit color indexes: the cell's in the lowest bits, then those of candidates 1 to 9. */
  colors: number;
}

export interface Board {
  givens: string;
  entries: readonly Entry[];
  /** Whether a cell without marks shows every digit that no peer holds. */
  isAutomatic: boolean;
}

/** The new entries of the cells that one undoable move changes. */
export type Move = (Entry & { cell: number })[];

export interface GameOptions {
  level?: Level;
  /** The id of the technique being practised. */
  practice?: TechniqueId;
  /** A puzzle being typed in: its digits become the givens. */
  draft?: boolean;
  /** In a draft that edits a game's givens: that game's entries, restored when play resumes. */
  savedEntries?: Move;
  /** The position that a first visit opens. */
  example?: boolean;
  /** The date of a daily puzzle, as YYYY-MM-DD. */
  daily?: string;
}

export interface Game extends GameOptions {
  id: string;
  givens: string;
  /** The entries that existed when the game was created. */
  start: Move;
  moves: Move[];
  /** The number of applied moves. The remaining moves can be redone. */
  historyIndex: number;
  elapsedSeconds: number;
  /** Unix time of the last change, in milliseconds. */
  updatedAt: number;
}

export type InputMode = 'digit' | 'candidate' | 'note' | 'color';

export interface Settings {
  uniqueness: boolean;
  automatic: boolean;
  highlight: boolean;
  conflicts: boolean;
  timer: boolean;
  digitFirst: boolean;
  /** Whether a step is one card: its last drawing and its notation. */
  brief: boolean;
  /** The ids of the techniques that hints must not use, separated by spaces. */
  excludedTechniques: string;
  /** The engine's `strategy` option: 'shortest' or 'easiest'. */
  strategy: string;
  theme: string;
  /** A language code, or 'system' for the browser's language. */
  language: string;
}

export interface Command {
  command: string;
  argument?: unknown;
}

/** A button, as data. */
export interface Action extends Command {
  label: string;
  /** A second line under the label. */
  detail?: string;
  isPrimary?: boolean;
  /** The cells to highlight while the button is hovered or focused. */
  cells?: number[];
}

/** The argument of the `applySteps` command. */
export interface StepApplication {
  steps: Step[];
  /** The engine's position after the steps. */
  position: Position;
  /** The move that turns the game's board into `position`. */
  move: Move;
}

/** One step of a path, with the board before it. */
export interface PathNode {
  step: Step;
  board: Board;
  /** The engine's candidates on `board`, as 81 digit masks. */
  candidates: number[];
  /** The steps that lead from the game's board to `board`. */
  previousSteps: Step[];
  /** Applies `previousSteps` and `step`. `null` if the path explains an earlier board. */
  application: StepApplication | null;
}

/** One page of the hint panel, and what the board shows with it. */
export interface Card {
  title: string;
  frame: Frame;
  actions: Action[];
  step?: Step;
  /** A run-in heading before the text. */
  caption?: string;
  /** A remark under the text. */
  note?: string;
  /** A board to show instead of the game's. It is read-only. */
  previewBoard?: Board;
  /** 81 digit masks to show instead of the pencil marks. */
  candidates?: number[];
  /** Whether the keypad stays visible on a small screen. */
  expectsInput?: boolean;
  /** Whether the card is one of the frames of `step`, which a tall panel lists together. */
  isReasoning?: boolean;
  /** Whether the drawing shows the result of `step`. */
  isConclusion?: boolean;
}

/** The engine's answer to one query, as cards to step through. */
export interface Explanation {
  cards: Card[];
  choices?: { heading: string; actions: Action[] }[];
  /** Whether taps add to the selection while it is open. */
  selectsCells?: boolean;
  /** The explanation that closing this one returns to. */
  parent?: { explanation: Explanation; cardIndex: number };
  /** Whether the card after its last one is the next card of `parent`. */
  isSection?: boolean;
}

/** Secondary content of the hint panel, which is open until the card changes. */
export type Inset =
  | { kind: 'about' }
  | { kind: 'term'; name: string; definition: string }
  | {
      kind: 'copy';
      text: string;
      status?: 'done' | 'text-failure' | 'picture-saved' | 'picture-failure';
    };

export interface State {
  game: Game;
  settings: Settings;
  /** The cell with the keyboard focus. */
  cursor: number;
  selection: number[];
  isMultiSelect: boolean;
  mode: InputMode;
  /** The highlighted digit, which digit-first input writes, or 0. */
  activeDigit: number;
  /** The candidate that color mode colors, or 0 for the cell. */
  colorTarget: number;
  /** Shades the cells that have this candidate, or exactly two. 0 for none. */
  filter: number | 'bivalue';
  isFilterOpen: boolean;
  /** The engine's candidates as digit masks, while a filter is set. */
  filterCandidates: number[];
  isPaused: boolean;
  /** Whether the host has failed to save a game. */
  isUnsaved: boolean;
  /** The number of solutions of the givens, or `null` until it is counted. */
  solutionCount: number | null;
  explanation: Explanation | null;
  cardIndex: number;
  inset: Inset | null;
  /** Whether a cell was selected since the card was shown. */
  isEditing: boolean;
  /** The cells that the player points at in the card's text. */
  spotlight: number[];
  /** The side of a swap that is shown, or `null` while the sides alternate. */
  swapSide: 'a' | 'b' | null;
  /** Whether a query to the engine is pending. */
  isBusy: boolean;
  /** The engine's catalog, or empty until the engine has loaded. */
  techniques: readonly Technique[];
}

export type SelectionMethod = 'replace' | 'add' | 'toggle' | 'keep';

export type GameEvent =
  | { type: 'open'; game: Game; replacedId?: string }
  | { type: 'sync'; game: Game }
  | { type: 'move'; move: Move; reason?: 'apply' | 'restart' }
  | { type: 'input'; digit: number; mode?: InputMode }
  | { type: 'skip' }
  | { type: 'erase' }
  | { type: 'backspace' }
  | { type: 'seek'; historyIndex: number }
  | { type: 'tick' }
  | { type: 'select'; cell: number; method: SelectionMethod }
  | { type: 'explain'; explanation: Explanation }
  | { type: 'show-card'; cardIndex: number }
  | { type: 'dismiss' }
  /** Hint was pressed on the last card, so the panel focuses that card's action. */
  | { type: 'request-action' }
  | { type: 'configure'; settings: Settings }
  | { type: 'set'; values: Partial<Omit<State, 'game' | 'explanation' | 'cardIndex'>> };

export type StoreListener = (state: State, previous: State, event: GameEvent) => void;

export interface Store {
  readonly state: State;
  dispatch(event: GameEvent): void;
  /** Calls `listener` after each event, and returns a function that unsubscribes it. */
  subscribe(listener: StoreListener): () => void;
}

/** The calls of the 'planner' may be long, and do not delay those of the default engine. */
export type GetEngine = (role?: 'planner') => Promise<WorkerEngine>;
export type RunCommand = (command: string, argument?: unknown) => Promise<void>;
/** Each command declares the type of its own argument. */
export type Commands = Record<string, (argument: never) => unknown>;

export interface Controller {
  store: Store;
  t: Translator;
  getEngine: GetEngine;
  /** Runs a command by name. It never rejects: an error goes to `reportError`. */
  run: RunCommand;
  /** Adds commands, or replaces those of the same name. */
  addCommands(commands: Commands): void;
  hasCommand(command: string): boolean;
  showNotice(text: string): void;
  reportError(error: unknown): void;
  /** Stops the timer and cancels the pending query. */
  dispose(): void;
}
