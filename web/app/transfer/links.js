// The address bar: opening `#p=` links, and which game this tab has open.
import { createGame } from '../../game/game.js';
import { readSimplePosition } from '../../game/position-text.js';
import { SHARED_HASH, takeSharedFile } from '../offline/share-target.js';
import { createLinkedGame, LINK_PREFIX, splitPayload } from './link-format.js';

/** @import { Commands, Game } from '../../game/types.js' */
/** @import { AppContext } from '../types.js' */

/** A line with dots for blanks, after a chat app has cut off up to nine trailing dots. */
const TRIMMED_LINE = /^(?=.*\.)[1-9.]{71,79}[1-9]$/;

const getBaseUrl = () => location.href.split('#')[0];

/** @param {string} payload */
export const createLink = (payload) => getBaseUrl() + LINK_PREFIX + payload;

/** @type {(app: AppContext, openOrResumeGame: (game: Game) => void) => Commands} */
export function createLinkCommands(app, openOrResumeGame) {
  const { store, repository, getEngine, run, t, showNotice } = app;
  let keepsUrl = false;

  // The game's id is stored in the history entry, so a reload or Back finds it in each tab.
  store.subscribe(({ game }, previous, { type }) => {
    if (type !== 'open' && game.id === previous.game.id) return;
    history.replaceState({ game: game.id }, '', keepsUrl ? location.href : getBaseUrl());
  });

  /** @param {() => void} openGame */
  function runKeepingUrl(openGame) {
    keepsUrl = true;
    openGame();
    keepsUrl = false;
  }

  /** @type {(payload: string) => Promise<{game: Game, paddedCount?: number}>} */
  async function readPayload(payload) {
    try {
      const { text, parameters } = splitPayload(payload);
      const simplePosition = readSimplePosition(text);
      if (simplePosition) return { game: createLinkedGame(simplePosition, parameters) };
      const engine = await getEngine();
      const givens = text.padEnd(81, '.');
      if (TRIMMED_LINE.test(text) && (await engine.checkUniqueness({ givens })).count === 1) {
        return { game: createGame({ givens }), paddedCount: givens.length - text.length };
      }
      const [position] = await engine.parse(text);
      return { game: createLinkedGame(position, parameters) };
    } catch (error) {
      if (error instanceof URIError) throw new Error(t('link.malformed'));
      throw new Error(t('link.failure', { cause: Object(error).message }));
    }
  }

  /** @param {Awaited<ReturnType<typeof readPayload>>} link */
  function openLinkedGame({ game, paddedCount }) {
    openOrResumeGame(game);
    if (paddedCount) showNotice(t('link.padded', { count: paddedCount }));
  }

  const reopenGame = () => store.dispatch({ type: 'open', game: store.state.game });

  return {
    /** @param {string} payload The text after `#p=`. */
    openLinkPayload: async (payload) => openLinkedGame(await readPayload(payload)),

    /** Opens what the URL names, or else the store's own game. */
    async openLocation() {
      const { hash } = location;
      const game = history.state?.game && repository.loadGame(history.state.game);
      if (game) return runKeepingUrl(() => store.dispatch({ type: 'open', game }));
      if (!hash.startsWith(LINK_PREFIX)) {
        reopenGame();
        const file = hash === SHARED_HASH && (await takeSharedFile());
        if (file) run('importFile', file);
        return;
      }
      try {
        const link = await readPayload(hash.slice(LINK_PREFIX.length));
        if (hash === location.hash) runKeepingUrl(() => openLinkedGame(link));
      } catch (error) {
        reopenGame();
        throw error;
      }
    },
  };
}
