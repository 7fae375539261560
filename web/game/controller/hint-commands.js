// Commands that query the engine and step through its answers. One query is pending at a time,
// and it is cancelled if the board changes.
import { CELLS } from '../geometry.js';
import { writeCandidates } from '../moves.js';
import { getAttempt } from '../practice.js';
import { getCurrentCard, hasSameQueryInput } from '../selectors.js';
import { loadModule } from './module-loader.js';
import { createQuery, getCandidateMasks } from './query.js';
import { explainStep, openSection, showNextStep } from './step-queries.js';

/** @import { Commands, Controller, Explanation, Inset, State, StepApplication } from '../types.js' */
/** @import { Query } from './query.js' */
/** @typedef {Explanation | undefined | void} QueryResult */
/** @typedef {(query: Query, argument: never) => Promise<QueryResult> | QueryResult} QueryHandler */

const COACH_QUERY_NAMES = /** @type {const} */ ([
  'avoidUniqueness',
  'checkAttempt',
  'checkBug',
  'checkRectangle',
  'diagnosePuzzle',
  'explainCell',
  'listSteps',
  'showPathToDigit',
  'showSolvePath',
]);

/**
 * Whether Hint has reached the last card of an explanation, which offers an action.
 * @param {State} state
 */
function isAtFinalAction({ explanation, cardIndex }) {
  const card = explanation?.cards[cardIndex];
  if (!explanation || explanation.choices || card !== explanation.cards.at(-1)) return false;
  const isMessage = explanation.cards.length === 1 && !card?.step;
  return !isMessage && Boolean(card?.actions.some(({ isPrimary }) => isPrimary));
}

/** @type {(controller: Controller, getPrefetch: () => import('./hint-prefetcher.js').Prefetch) => Commands} */
export function createHintCommands(controller, getPrefetch) {
  const { store, run } = controller;
  const { dispatch } = store;
  let pending = new AbortController();
  /** @type {(query: Query) => Promise<QueryResult> | QueryResult} */
  let repeatLastQuery = showNextStep;

  /** @param {(signal: AbortSignal) => Promise<QueryResult>} getResult */
  async function showResult(getResult) {
    if (store.state.isPaused) return;
    pending.abort();
    pending = new AbortController();
    const { signal } = pending;
    dispatch({ type: 'set', values: { isBusy: true } });
    try {
      const explanation = await getResult(signal);
      if (explanation && !signal.aborted) dispatch({ type: 'explain', explanation });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (pending.signal === signal) dispatch({ type: 'set', values: { isBusy: false } });
    }
  }

  /** @type {(handler: QueryHandler, argument: never) => Promise<void>} */
  const runQuery = (handler, argument) =>
    showResult(async (signal) => handler(await createQuery(controller, signal), argument));

  store.subscribe((state, previous, { type }) => {
    if (type === 'dismiss' || !hasSameQueryInput(state, previous)) pending.abort();
    const { game } = state;
    const isPracticeMove = game.practice && type === 'input' && game !== previous.game;
    if (isPracticeMove && getAttempt(game, game.historyIndex - 1).length > 0) run('checkAttempt');
  });

  /** @param {Query} query */
  async function fillCandidates(query) {
    const move = writeCandidates(query.board, CELLS, await getCandidateMasks(query));
    dispatch({ type: 'move', move });
  }

  function showPrefetchedStep() {
    const { isPaused, isBusy } = store.state;
    if (isPaused) return;
    repeatLastQuery = showNextStep;
    const { promise, result } = getPrefetch();
    if (result && !isBusy) return dispatch({ type: 'explain', explanation: result });
    return showResult(() => promise);
  }

  /** @param {number} cardIndex */
  const showCard = (cardIndex) => dispatch({ type: 'show-card', cardIndex });

  /** @type {Record<string, QueryHandler>} */
  const handlers = { explainStep, openSection, fillCandidates };
  for (const name of COACH_QUERY_NAMES) {
    handlers[name] = async (query, argument) => {
      const queries = await loadModule(query.t, () => import('./coach-queries.js'));
      return queries[name](query, argument);
    };
  }
  /** @type {Commands} */
  const queryCommands = {};
  for (const [name, handler] of Object.entries(handlers)) {
    queryCommands[name] = (argument) => {
      repeatLastQuery = (query) => handler(query, argument);
      return runQuery(handler, argument);
    };
  }

  /** After the last card of a section comes the card that follows the section. */
  function showNextCard() {
    const { explanation, cardIndex } = store.state;
    if (!explanation?.isSection || explanation.cards[cardIndex + 1]) return showCard(cardIndex + 1);
    dispatch({ type: 'dismiss' });
    showCard(store.state.cardIndex + 1);
  }

  /** @param {Inset | null} inset */
  const showInset = (inset) => dispatch({ type: 'set', values: { inset } });

  return {
    ...queryCommands,
    showNextStep: showPrefetchedStep,
    showCard,
    showPreviousCard: () => showCard(store.state.cardIndex - 1),
    showNextCard,
    showInset,

    /** @param {string} term A key of the engine's glossary. */
    async showTerm(term) {
      const { glossary } = await controller.getEngine();
      showInset({ kind: 'term', ...glossary[term] });
    },

    /** Repeats the last query without the technique filter. */
    useAllTechniques: (argument) =>
      runQuery((query) => {
        const { techniques, ...hintOptions } = query.hintOptions;
        return repeatLastQuery({ ...query, hintOptions });
      }, argument),

    closeExplanation: () => dispatch({ type: 'dismiss' }),

    /** The first press asks for a hint, and each later one shows the next card. */
    advanceHint() {
      const { explanation, cardIndex, isBusy } = store.state;
      if (isBusy) return;
      if (isAtFinalAction(store.state)) return dispatch({ type: 'request-action' });
      const hasNextCard = explanation?.isSection || explanation?.cards[cardIndex + 1];
      return hasNextCard && !explanation?.choices ? showNextCard() : run('showNextStep');
    },

    /** Starts from an empty selection, unless four cells are selected already. */
    selectRectangle() {
      if (store.state.selection.length !== 4) dispatch({ type: 'set', values: { selection: [] } });
      return run('checkRectangle');
    },

    /** @param {StepApplication} application */
    applySteps: ({ move }) => dispatch({ type: 'move', move, reason: 'apply' }),

    runDefaultAction() {
      const action = getCurrentCard(store.state)?.actions.find(
        ({ isPrimary, command }) => isPrimary || command === 'applySteps',
      );
      return action && run(action.command, action.argument);
    },

    flipSwap() {
      dispatch({ type: 'set', values: { swapSide: store.state.swapSide === 'b' ? 'a' : 'b' } });
    },

    /** @param {number[]} spotlight */
    setSpotlight: (spotlight) => dispatch({ type: 'set', values: { spotlight } }),
  };
}
