// Pure functions from a frame to SVG markup, styled by ../styles/frame.css. They know roles, and
// no technique. Only numbers and the engine's role names go into the markup, never text.
import { ALL_DIGITS, getDigitBit, HOUSE_CELLS, maskToDigits } from '../../game/geometry.js';
import {
  CELL_SIZE,
  formatPoint,
  getCandidateCenter,
  getCandidateScale,
  getCenter,
  getDistance,
  UNIFORM_GEOMETRY,
} from './geometry.js';
import { MARKER_RADIUS, renderLinks } from './links-svg.js';

/** @import { Candidate, CandidateRole, Frame } from 'unstuck-sudoku' */
/** @import { Geometry, Point } from './geometry.js' */

const CIRCLE = `<circle r="${MARKER_RADIUS}"/>`;
// Candidates are 30 apart, and a digit reaches 10 from its center. So no shape, with its stroke,
// may reach 20 from its own center, or it would cover the next digit.
const SQUARE = '<rect x="-13" y="-13" width="26" height="26" rx="2"/>';
const DIAMOND = '<path d="M0-18 18 0 0 18-18 0z"/>';
const HEXAGON = '<path d="M-8-14H8L17 0 8 14H-8L-17 0z"/>';
const SLASH = '<path class="slash" d="M-15 15 15-15"/>';
const ORDINAL_TILE = '<rect x="-14" y="-11" width="28" height="22" rx="4"/>';
/** A digit to place fills its cell if the cell displays no candidates. */
const LONE_PLACEMENT_SCALE = 2.2;
/** How far a pencil mark's baseline is under its center: 0.36 of its font size. */
const PENCIL_BASELINE = 9.7;
const GHOST_TILE = '<rect x="-42" y="-42" width="84" height="84" rx="14"/>';

/**
 * Roles that can occur in one frame differ in shape or fill, not only in color.
 * @type {Record<CandidateRole, string>}
 */
const SHAPES = {
  pattern: CIRCLE,
  extra: DIAMOND,
  on: CIRCLE,
  either: HEXAGON,
  off: SQUARE,
  'color-a': CIRCLE,
  'color-b': SQUARE,
  'color-c': DIAMOND,
  'color-d': HEXAGON,
  place: '<circle class="halo" r="18"/><circle r="12.5"/>',
  eliminate: CIRCLE + SLASH,
  fault: HEXAGON,
};

/** @type {(className: string, indexes: number[]) => string} */
function renderLines(className, indexes) {
  const lines = indexes.map((index) => `M${CELL_SIZE * index} 0v900M0 ${CELL_SIZE * index}h900`);
  return `<path class="${className}" d="${lines.join('')}"/>`;
}

export const GRID_LINES =
  renderLines('thin', [1, 2, 4, 5, 7, 8]) + renderLines('thick', [0, 3, 6, 9]);

/**
 * A rectangle around `cells`, which are in reading order.
 * @type {(geometry: Geometry, className: string, cells: number[], inset: number) => string}
 */
function renderOutline(geometry, className, cells, inset) {
  const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => geometry.cells[cell]);
  const [x, y, width, height] = [
    first.x + inset,
    first.y + inset,
    last.x + last.width - first.x - 2 * inset,
    last.y + last.height - first.y - 2 * inset,
  ].map(Math.round);
  return `<rect class="${className}" x="${x}" y="${y}" width="${width}" height="${height}" rx="8"/>`;
}

/** @type {(className: string, center: Point, shape: string, label: number | string, scale?: number) => string} */
export function renderMarker(className, center, shape, label, scale = 1) {
  const scaling = scale.toFixed(2) === '1.00' ? '' : ` scale(${scale.toFixed(2)})`;
  const transform = `translate(${formatPoint(center)})${scaling}`;
  return `<g class="${className}" transform="${transform}">${shape}<text dy=".36em">${label}</text></g>`;
}

/** @type {(geometry: Geometry, className: string, candidate: Candidate, shape: string) => string} */
export function renderCandidate(geometry, className, candidate, shape) {
  const center = getCandidateCenter(geometry, candidate);
  const scale = getCandidateScale(geometry, candidate.cell);
  return renderMarker(className, center, shape, candidate.digit, scale);
}

/** @type {(geometry: Geometry, className: string, ghosts: Candidate[]) => string} */
function renderGhosts(geometry, className, ghosts) {
  const markers = ghosts.map(({ cell, digit }) =>
    renderMarker('ghost', getCenter(geometry.cells[cell]), GHOST_TILE, digit),
  );
  return markers.length > 0 ? `<g class="${className}">${markers.join('')}</g>` : '';
}

/**
 * The number of each candidate in `sequence`, at the nearest position in its cell that no digit
 * uses. A cell without one has it at a corner.
 * @type {(geometry: Geometry, sequence: Candidate[], masks: readonly number[], marked: Candidate[]) => string[]}
 */
function renderSequence(geometry, sequence, masks, marked) {
  const usedMasks = [...masks];
  for (const { cell, digit } of [...marked, ...sequence]) usedMasks[cell] |= getDigitBit(digit);
  return sequence.map((candidate, index) => {
    const { cell } = candidate;
    /** @param {number} digit */
    const getPosition = (digit) => getCandidateCenter(geometry, { cell, digit });
    const origin = getPosition(candidate.digit);
    const [freeDigit] = maskToDigits(ALL_DIGITS & ~usedMasks[cell]).sort(
      (a, b) => getDistance(origin, getPosition(a)) - getDistance(origin, getPosition(b)),
    );
    if (freeDigit) usedMasks[cell] |= getDigitBit(freeDigit);
    const position = freeDigit ? getPosition(freeDigit) : geometry.cells[cell];
    const scale = getCandidateScale(geometry, cell);
    return renderMarker('ordinal', position, ORDINAL_TILE, index + 1, scale);
  });
}

/**
 * The ends of links are drawn even where the frame gives them no role. A later role overrides.
 * @param {Frame} frame
 */
function getMarkedCandidates({ links, candidates }) {
  const role = /** @type {CandidateRole} */ ('pattern');
  const ends = links.flatMap(({ from, to }) => [...from, ...to]).map((end) => ({ ...end, role }));
  const byKey = new Map([...ends, ...candidates].map((item) => [9 * item.cell + item.digit, item]));
  return [...byKey.values()];
}

/**
 * The single cells that the text names and that have no role.
 * @param {Frame} frame
 */
function getNamedCells({ spans, cells }) {
  const named = spans.flatMap((span) => (span.cells?.length === 1 ? span.cells : []));
  return [...new Set(named)].filter((cell) => !cells.some((other) => other.cell === cell));
}

/**
 * The SVG elements of `frame`, for a `viewBox` of the size of `geometry`. `masks` are the
 * candidates that the grid displays, which numbers must not cover.
 * @type {(frame: Frame, geometry?: Geometry, masks?: readonly number[]) => string}
 */
export function renderFrame(frame, geometry = UNIFORM_GEOMETRY, masks = []) {
  const marked = getMarkedCandidates(frame);
  const { houses, cells, links, ghosts, alternate = [], sequence = [] } = frame;
  /** @param {number} cell */
  const hasElimination = (cell) =>
    marked.some((other) => other.cell === cell && other.role === 'eliminate');

  /** @param {typeof marked[number]} candidate */
  function renderRole(candidate) {
    const { cell, digit, role } = candidate;
    const className = `candidate ${role}`;
    const isAlone = !masks[cell] && marked.filter((other) => other.cell === cell).length === 1;
    if (role !== 'place' || !isAlone || links.length > 0) {
      return renderCandidate(geometry, className, candidate, SHAPES[role]);
    }
    const center = getCenter(geometry.cells[cell]);
    return renderMarker(className, center, SHAPES[role], digit, LONE_PLACEMENT_SCALE);
  }

  return [
    ...getNamedCells(frame).map((cell) =>
      renderOutline(geometry, hasElimination(cell) ? 'named target' : 'named', [cell], 4),
    ),
    ...houses.map(({ house, role }) =>
      renderOutline(geometry, `house ${role}`, HOUSE_CELLS[house], 3),
    ),
    ...cells.map(({ cell, role }) => renderOutline(geometry, `area ${role}`, [cell], 4)),
    renderGhosts(geometry, 'ghosts', ghosts),
    renderGhosts(geometry, 'alternate', alternate),
    renderLinks(geometry, links, marked),
    ...marked.map(renderRole),
    ...renderSequence(geometry, sequence, masks, marked),
  ].join('');
}

/**
 * Pencil marks, from 81 digit masks, for a grid that shows none itself. Candidates of one size share
 * a `<text>`, which renders several times faster than one for each.
 * @type {(masks: readonly number[], geometry: Geometry) => string}
 */
export function renderPencilMarks(masks, geometry) {
  /** @type {Map<number, Record<'digits' | 'xs' | 'ys', number[]>>} */
  const textsByScale = new Map();
  for (const [cell, mask] of masks.entries()) {
    if (!mask) continue;
    const scale = Math.round(20 * getCandidateScale(geometry, cell)) / 20;
    const text = textsByScale.get(scale) ?? { digits: [], xs: [], ys: [] };
    textsByScale.set(scale, text);
    for (const digit of maskToDigits(mask)) {
      const { x, y } = getCandidateCenter(geometry, { cell, digit });
      text.digits.push(digit);
      text.xs.push(Math.round(x / scale));
      text.ys.push(Math.round(y / scale + PENCIL_BASELINE));
    }
  }
  const texts = [...textsByScale].map(
    ([scale, { digits, xs, ys }]) =>
      `<text class="pencil" transform="scale(${scale})" x="${xs}" y="${ys}">${digits.join('')}</text>`,
  );
  return texts.join('');
}

/** @type {(cells: readonly number[], geometry?: Geometry) => string} */
export const renderSpotlight = (cells, geometry = UNIFORM_GEOMETRY) =>
  cells.map((cell) => renderOutline(geometry, 'spotlight', [cell], 2)).join('');

/**
 * A whole `<svg>` with a sample of each of `roles` that starts with `prefix`, and its letter.
 * @template {string} Role
 * @param {Role[]} roles
 * @param {string} prefix
 * @param {(role: Role, center: Point, letter: string) => string} renderSample
 */
function renderKey(roles, prefix, renderSample) {
  const keyedRoles = [...new Set(roles)].filter((role) => role.startsWith(prefix)).sort();
  const samples = keyedRoles.map((role, index) =>
    renderSample(role, { x: 44 * index + 22, y: 22 }, role.slice(-1).toUpperCase()),
  );
  if (samples.length === 0) return '';
  return `<svg viewBox="0 0 ${44 * samples.length} 44">${samples.join('')}</svg>`;
}

/** @param {Frame} frame */
export const renderColorKey = ({ candidates }) =>
  renderKey(
    candidates.map(({ role }) => role),
    'color-',
    (role, center, letter) => renderMarker(`candidate ${role}`, center, SHAPES[role], letter, 1.2),
  );

/** @param {Frame} frame */
export const renderSetKey = ({ cells }) =>
  renderKey(
    cells.map(({ role }) => role),
    'set-',
    (role, center, letter) => {
      const tile = `<rect class="area ${role}" x="-19" y="-19" width="38" height="38" rx="6"/>`;
      return renderMarker('pencil', center, tile, letter);
    },
  );
