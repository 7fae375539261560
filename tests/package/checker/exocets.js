// Exocets. The pattern is checked by trying every way to fill its cross lines. The result is checked
// against every way to fill its base and targets, so none of the finder's rules is repeated here.
import {
  collectFromFrames,
  getDrawnCandidates,
  getDrawnCells,
  getDrawnHouses,
  getEliminatedIds,
} from './evidence.js';
import {
  areConflicting,
  forEachAssignment,
  getCell,
  getCells,
  getCommonHouses,
  getDifference,
  getDigit,
  getDigits,
  getDistinct,
  getHouseKind,
  getIntersectingHouses,
  HOUSE_CELLS,
  isBox,
  isSameSet,
  sees,
  verify,
} from './grid.js';
import { checkEliminations } from './result.js';
import { getAllowedIds, hasTemplate } from './templates.js';

/** `digitFrames` draw the places of the base digits on the cross lines. */
function readExocet(board, frame, digitFrames) {
  const base = getDrawnCells(frame, 'set-a');
  const targets = getDrawnCells(frame, 'set-b');
  const lines = getDrawnHouses(frame, 'base');
  verify(base.length === 2 && getCommonHouses(base).length === 2, 'the base is not two cells');
  verify(lines.length === 3 && getDistinct(lines.map(getHouseKind)).length === 1, 'no cross lines');
  verify(![...base, ...targets].some((cell) => board.filled[cell]), 'a cell is filled');
  const digits = getDigits(board.getCandidateIds(base));
  const lockedIds = getDrawnCandidates(frame, 'color-b');
  const locks = lines
    .flatMap((line) => getDigits(lockedIds).map((digit) => board.getHouseCandidateIds(digit, line)))
    .filter((ids) => ids.length === 2 && ids.every((id) => lockedIds.includes(id)));
  verify(
    isSameSet(locks.flat(), lockedIds) &&
      getCells(lockedIds).filter((cell) => targets.includes(cell)).length === 2 * locks.length &&
      !getDigits(lockedIds).some((digit) => digits.includes(digit)) &&
      targets.length - locks.length === 2,
    'the targets do not have room for exactly two digits',
  );
  const isOutside = (id) =>
    !targets.includes(getCell(id)) && !base.every((cell) => sees(cell, getCell(id)));
  const choices = digits.map((digit) =>
    lines.map((line) => getAllowedIds(board, digit, line).filter(isOutside)),
  );
  for (const ofDigit of choices) {
    forEachAssignment(ofDigit, () => verify(false, 'a base digit can avoid the targets'));
  }
  const drawn = collectFromFrames({ frames: digitFrames }, getDrawnCandidates, 'color-a');
  const expected = choices.flat(2).filter((id) => board.has(id));
  verify(isSameSet(drawn, expected), 'these are not the places on the cross lines');
  const placedCells = getCells(getDifference(choices.flat(2), expected));
  return { base, targets, digits, locks, placedCells };
}

/** For each base candidate of the Exocet's cells: it is false, or the other end has its digit. */
export function getExocetClauses(board, frame, summaryFrame) {
  const { base, targets, digits } = readExocet(board, frame, [summaryFrame]);
  return board
    .getCandidateIds([...base, ...targets])
    .filter((id) => digits.includes(getDigit(id)))
    .map((id) => [
      ...getDifference(board.getCandidateIds([getCell(id)]), [id]),
      ...board
        .getCandidateIds(base.includes(getCell(id)) ? targets : base)
        .filter((other) => getDigit(other) === getDigit(id)),
    ]);
}

function isConsistent(ids, { base, targets, digits, locks }) {
  const getHeld = (cells) => ids.filter((id) => cells.includes(getCell(id))).map(getDigit);
  const targetDigits = getHeld(targets).filter((digit) => digits.includes(digit));
  const hasLocks = locks.every((lock) => lock.some((id) => ids.includes(id)));
  return hasLocks && isSameSet(getHeld(base), targetDigits);
}

/** A candidate is false if, however the Exocets are filled, it leaves a base digit no template. */
function checkResult(board, step, exocets) {
  const cells = getDistinct(exocets.flatMap(({ base, targets }) => [...base, ...targets]));
  const assignments = [];
  forEachAssignment(
    cells.map((cell) => board.getCandidateIds([cell])),
    (ids) => exocets.every((exocet) => isConsistent(ids, exocet)) && assignments.push(ids),
  );
  const falseIds = [];
  const isPossible = (id, ids) =>
    !ids.some((one) => falseIds.includes(one) || areConflicting(id, one)) &&
    exocets[0].digits.every((digit) => hasTemplate(board, digit, [id, ...ids], falseIds));
  // One rule may rely on the eliminations of another.
  for (let count = -1; count < falseIds.length;) {
    count = falseIds.length;
    for (const id of getDifference(getEliminatedIds(step), falseIds)) {
      if (!assignments.some((ids) => isPossible(id, ids))) falseIds.push(id);
    }
  }
  checkEliminations(step, (id) => falseIds.includes(id));
}

function isJunior({ base, targets }) {
  const line = getCommonHouses(base).find((house) => !isBox(house));
  const boxes = getIntersectingHouses(targets).filter(isBox);
  return (
    boxes.length === 2 &&
    getDifference(boxes, getIntersectingHouses(HOUSE_CELLS[line])).length === 0
  );
}

function checkExocet(board, step) {
  const exocet = readExocet(board, step.frames[0], step.frames);
  verify(isJunior(exocet) === (step.technique === 'junior-exocet'), 'the name is wrong');
  verify(collectFromFrames(step, getDrawnCells, 'set-a').length === 2, 'there are two bases');
  verify(
    isSameSet(collectFromFrames(step, getDrawnCells, 'blocker'), exocet.placedCells),
    'these are not the base digits that the cross lines have',
  );
  checkResult(board, step, [exocet]);
}

function checkDoubleExocet(board, step) {
  verify(step.frames.length > 4, 'two Exocets are not shown');
  const exocets = [0, 2].map((index) =>
    readExocet(board, step.frames[index], [step.frames[index + 1]]),
  );
  verify(getDistinct(exocets.flatMap(({ base }) => base)).length === 4, 'the bases overlap');
  checkResult(board, step, exocets);
}

export const exocets = {
  exotic: {
    'junior-exocet': checkExocet,
    'senior-exocet': checkExocet,
    'double-exocet': checkDoubleExocet,
  },
};
