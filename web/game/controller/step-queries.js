// The queries of an ordinary hint.
import { toPosition } from '../board.js';
import { createAction, createMessage, createPrimaryAction } from '../explanations/cards.js';
import { explainHint, explainPath, explainWithSpotting } from '../explanations/steps.js';
import {
  explainEnd,
  explainErasedCandidates,
  explainWrongDigits,
} from '../explanations/validation.js';
import { isWrongDigit } from '../mistakes.js';
import { findRewindIndex, tracePath } from './query.js';

/** @import { Hint } from 'unstuck-sudoku' */
/** @import { Explanation, PathNode, State } from '../types.js' */
/** @import { Query } from './query.js' */

/** @param {Query} query */
export const explainExclusion = ({ t }) =>
  createMessage(t('excluded.title'), t('excluded.text'), [
    createPrimaryAction(t('action.use-all-techniques'), 'useAllTechniques'),
  ]);

/** @type {(query: Query, hint: Hint) => Promise<Explanation>} */
export async function explainResult(query, hint) {
  const { t, state, board } = query;
  if (hint.kind === 'step') {
    const path = await tracePath(query, [hint.step]);
    return state.settings.brief ? explainPath(t, path, true) : explainHint(t, path[0]);
  }
  const isExhausted = hint.kind === 'stuck' && hint.reason === 'techniques-exhausted';
  if (isExhausted && query.hintOptions.techniques) return explainExclusion(query);
  if (hint.kind !== 'mistake') return explainEnd(t, hint);
  if (!hint.mistakes.some(isWrongDigit)) return explainErasedCandidates(t, board, hint);
  return explainWrongDigits(
    t,
    state.game,
    board,
    hint,
    await findRewindIndex(query, hint.mistakes),
  );
}

/**
 * In a practice game, the practised technique comes first wherever it applies.
 * @type {(query: Query) => Promise<Explanation>}
 */
export async function showNextStep(query) {
  const { engine, t, state, board, hintOptions } = query;
  const { draft, practice } = state.game;
  if (draft) {
    const play = createAction(t('action.play'), 'finishDraft');
    return createMessage(t('draft.hint.title'), t('draft.hint.text'), [play]);
  }
  const position = toPosition(board);
  if (practice) {
    const hint = await engine.nextStep(position, {
      ...hintOptions,
      techniques: [practice],
      strategy: 'easiest',
    });
    if (hint.kind === 'step') return explainResult(query, hint);
  }
  return explainResult(query, await engine.nextStep(position, hintOptions));
}

/** @type {(state: State, child: Explanation) => Explanation} */
export const nestExplanation = ({ explanation, cardIndex }, child) =>
  explanation ? { ...child, parent: { explanation, cardIndex } } : child;

/** @type {(query: Query, node: PathNode) => Explanation} */
export const explainStep = ({ t, state }, node) =>
  nestExplanation(state, explainWithSpotting(t, node));

/** @type {(query: Query, section: Explanation) => Explanation} */
export const openSection = ({ state }, section) => nestExplanation(state, section);
