// <unstuck-keypad>: the input modes, the digit keys and the tools.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { COLOR_INDEXES, getDigit } from '../game/board.js';
import { getColorName } from '../game/cell-view.js';
import { CELLS, DIGITS } from '../game/geometry.js';
import { getCurrentBoard } from '../game/selectors.js';
import { renderIcon } from './buttons.js';
import { GameElement } from './game-element.js';

/** @import { Controller, InputMode } from '../game/types.js' */
/** @typedef {{className?: string, label?: string, isPressed?: boolean, isDisabled?: boolean}} KeyOptions */

/** @type {InputMode[]} */
const MODES = ['digit', 'candidate', 'note', 'color'];

/** @type {(content: unknown, handleClick: () => unknown, options?: KeyOptions) => unknown} */
const renderKey = (content, handleClick, { className, label, isPressed, isDisabled } = {}) =>
  html`<button type="button" part="button key" class=${className ?? ''}
    aria-label=${label ?? nothing} title=${label ?? nothing} aria-pressed=${isPressed ?? nothing}
    aria-disabled=${isDisabled ?? nothing} @click=${handleClick}>${content}</button>`;

/** @param {Controller} controller */
function renderModes({ t, store, run }) {
  const { mode, isFilterOpen, isMultiSelect, game } = store.state;
  if (game.draft) {
    return html`<div class="modes draft-keys">
      ${renderKey(t('keypad.blank'), () => run('enterDigit', 0))}
      ${renderKey(t('keypad.backspace'), () => run('eraseBackward'))}
    </div>`;
  }
  const modeKeys = MODES.map((name) =>
    renderKey(t(`mode.${name}`), () => run('setMode', name), {
      isPressed: name === mode && !isFilterOpen,
    }),
  );
  return html`<div class="modes">
    <div class="segments">${modeKeys}</div>
    ${renderKey(t('keypad.multi-select'), () => run('toggleMultiSelect'), { isPressed: isMultiSelect })}
  </div>`;
}

/** @param {Controller} controller */
function renderDigitKeys({ store, run }) {
  const { mode, game, settings, activeDigit } = store.state;
  const board = getCurrentBoard(store.state);
  const cellDigits = CELLS.map((cell) => getDigit(board, cell));
  const keys = DIGITS.map((digit) => {
    const count = cellDigits.filter((other) => other === digit).length;
    return renderKey(digit, () => run('pressKeypadDigit', digit), {
      className: count === 9 ? 'complete' : '',
      isPressed: settings.digitFirst && !game.draft ? digit === activeDigit : undefined,
    });
  });
  return html`<div class="keys" data-mode=${game.draft ? 'digit' : mode}>${keys}</div>`;
}

/** @param {Controller} controller */
function renderFilterKeys({ t, store, run }) {
  const keys = [...DIGITS, /** @type {const} */ ('bivalue')].map((filter) => {
    const isBivalue = filter === 'bivalue';
    return renderKey(
      isBivalue ? t('filter.bivalue.short') : filter,
      () => run('toggleFilter', filter),
      {
        label: isBivalue ? t('filter.bivalue') : t('filter.digit', { digit: filter }),
        isPressed: filter === store.state.filter,
      },
    );
  });
  return html`<div class="keys filter-keys">${keys}</div>`;
}

/** @param {Controller} controller */
function renderColorKeys({ t, store, run }) {
  /** @param {Event & {target: HTMLSelectElement}} event */
  const handleChange = ({ target }) => run('setColorTarget', target.selectedIndex);
  const options = [0, ...DIGITS].map(
    (digit) =>
      html`<option .selected=${live(digit === store.state.colorTarget)}>${
        digit ? t('keypad.color-candidate', { digit }) : t('keypad.color-cells')
      }</option>`,
  );
  const swatches = COLOR_INDEXES.map((color) =>
    renderKey(html`<span data-color=${color}></span>`, () => run('enterDigit', color), {
      className: 'swatch',
      label: getColorName(t, color),
    }),
  );
  return html`<div class="keys color-keys">
    <select aria-label=${t('keypad.color-target')} @change=${handleChange}>${options}</select>
    ${swatches} ${renderKey(t('keypad.clear-colors'), () => run('clearAllColors'))}
  </div>`;
}

/** @param {Controller} controller */
function renderKeyRow(controller) {
  const { isFilterOpen, mode, game } = controller.store.state;
  if (isFilterOpen) return renderFilterKeys(controller);
  return mode === 'color' && !game.draft
    ? renderColorKeys(controller)
    : renderDigitKeys(controller);
}

/** @param {Controller} controller */
function renderTools({ t, store, run, hasCommand }) {
  const { game, filter, isFilterOpen } = store.state;
  /** @type {(name: 'undo' | 'redo' | 'erase' | 'filter' | 'coach', handleClick: () => unknown, options?: KeyOptions) => unknown} */
  const renderTool = (name, handleClick, options) =>
    renderKey([renderIcon(name), t(`keypad.${name}`)], handleClick, options);
  const playTools = [
    renderTool('filter', () => run('toggleFilterKeys'), {
      isPressed: isFilterOpen || filter !== 0,
    }),
    hasCommand('showDialog') ? renderTool('coach', () => run('showDialog', 'coach')) : nothing,
  ];
  return html`<div class="tools">
    ${renderTool('undo', () => run('undoMove'), { isDisabled: game.historyIndex === 0 })}
    ${renderTool('redo', () => run('redoMove'), { isDisabled: game.historyIndex === game.moves.length })}
    ${renderTool('erase', () => run('eraseSelection'))} ${game.draft ? nothing : playTools}
    ${renderKey(t('keypad.hint'), () => run('advanceHint'), { className: 'primary hint-button' })}
  </div>`;
}

export class Keypad extends GameElement {
  /** @type {GameElement['stateFields']} */
  stateFields = [
    'game',
    'settings',
    'mode',
    'isMultiSelect',
    'activeDigit',
    'colorTarget',
    'filter',
    'isFilterOpen',
  ];

  render() {
    return [renderModes, renderKeyRow, renderTools].map((renderRow) => renderRow(this.controller));
  }
}
