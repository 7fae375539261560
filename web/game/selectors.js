// Values derived from the state.
import { isSolved } from './board.js';
import { getBoard } from './game.js';

/** @import { Board, Card, Game, State } from './types.js' */

/** @type {(keyof State['settings'])[]} The settings that an explanation depends on. */
const QUERY_SETTINGS = ['uniqueness', 'strategy', 'automatic', 'brief', 'excludedTechniques'];

/** @type {WeakMap<Game, {automatic: boolean, board: Board}>} */
const boardsByGame = new WeakMap();

/** @param {State} state */
export function getCurrentBoard({ game, settings: { automatic } }) {
  const cached = boardsByGame.get(game);
  if (cached?.automatic === automatic) return cached.board;
  const board = getBoard(game, automatic);
  boardsByGame.set(game, { automatic, board });
  return board;
}

/** @type {(state: State) => Card | undefined} */
export const getCurrentCard = ({ explanation, cardIndex }) => explanation?.cards[cardIndex];

/** @param {State} state */
export const isGameSolved = (state) => !state.game.draft && isSolved(getCurrentBoard(state));

/** @param {State} state */
export const isTapAdditive = ({ isMultiSelect, explanation }) =>
  isMultiSelect || Boolean(explanation?.selectsCells);

/** @param {State} state */
export const getPracticeTechnique = ({ techniques, game }) =>
  techniques.find(({ id }) => id === game.practice);

/**
 * Practising a uniqueness technique overrides the setting.
 * @param {State} state
 */
export const isUniquenessEnabled = (state) =>
  state.settings.uniqueness || Boolean(getPracticeTechnique(state)?.assumesUniqueness);

/**
 * The ids of the techniques that the settings allow. Singles cannot be excluded.
 * @param {Pick<State, 'settings' | 'techniques'>} state
 */
export function listEnabledTechniques({ settings, techniques }) {
  const excludedIds = settings.excludedTechniques.split(' ');
  return techniques
    .filter(({ id, family }) => family === 'singles' || !excludedIds.includes(id))
    .map(({ id }) => id);
}

/**
 * Whether the engine's answer in state `a` is still valid in state `b`.
 * @type {(a: State, b: State) => boolean}
 */
export const hasSameQueryInput = (a, b) =>
  a.game.id === b.game.id &&
  a.game.moves === b.game.moves &&
  a.game.historyIndex === b.game.historyIndex &&
  QUERY_SETTINGS.every((name) => a.settings[name] === b.settings[name]);
