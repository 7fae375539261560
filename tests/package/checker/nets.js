// Suppositions and what follows from them, one inference to a frame.
import {
  getDrawnCandidates,
  getDrawnCells,
  getDrawnHouses,
  getPlacedIds,
  getStrongLinks,
  getWeakLinks,
} from './evidence.js';
import { getExocetClauses } from './exocets.js';
import {
  areConflicting,
  DIGITS,
  forEachAssignment,
  getCells,
  getDifference,
  getDigit,
  getDigits,
  isSameSet,
  isSubset,
  toId,
  verify,
} from './grid.js';
import { readImpossiblePattern } from './impossible-patterns.js';
import { checkEliminations } from './result.js';

const LEMMA_FRAME_COUNT = 2;

/** A fact is a true candidate, a false one, or a set of `cases` of which one is true. */
function rulesOut(fact, id) {
  if (fact.cases) return fact.cases.every((ids) => ids.some((one) => areConflicting(one, id)));
  return fact.holds ? areConflicting(fact.id, id) : fact.id === id;
}

export class Proof {
  /** What is supposed, forced or refuted in the scopes that are open. */
  activeFacts = [];
  /** Every fact. One is `needed` once it is the only reason for something later. */
  facts = [];
  links = [];
  /** The candidates of every cell, house and clause that an inference has used. */
  usedIds = [];
  usedClauses = [];
  depth = 0;
  /** Whether each inference is a single that uses the one before it. */
  isLinear = true;

  /** Each of `clauses` lists candidates of which at least one is known to be true. */
  constructor(board, clauses = []) {
    this.board = board;
    this.clauses = clauses;
  }

  get truths() {
    return this.activeFacts.filter(({ holds }) => holds).map(({ id }) => id);
  }

  get isClosed() {
    return this.activeFacts[0]?.holds === false;
  }

  follow(frame) {
    const [link] = getStrongLinks(frame);
    const pair = getDrawnCandidates(frame, 'color-a');
    if (getDrawnCells(frame, 'fault').length + getDrawnHouses(frame, 'fault').length > 0) {
      this.#refute(frame);
      return;
    }
    if (link) this.#force(frame, link);
    else if (pair.length > 0) this.#addPair(frame, pair);
    else this.#suppose(frame);
    verify(frame.sequence?.map(toId).join() === this.truths.join(), 'the numbers are not in order');
  }

  checkMinimal(pinned = []) {
    const redundant = this.facts.find(({ id, needed }) => !needed && !pinned.includes(id));
    verify(
      !redundant,
      redundant?.supposed ? 'a supposition is redundant' : 'an inference is redundant',
    );
  }

  #add(fact) {
    this.activeFacts.push(fact);
    this.facts.push(fact);
    this.isLinear &&= !fact.cases;
  }

  #suppose(frame) {
    const fresh = getDifference(getDrawnCandidates(frame, 'on'), this.truths);
    verify(fresh.length === 1, 'a frame does not suppose one candidate');
    verify(
      !this.activeFacts.some((fact) => rulesOut(fact, fresh[0])),
      'it supposes what is ruled out',
    );
    this.#add({ id: fresh[0], holds: true, supposed: true });
    this.depth = Math.max(this.depth, this.activeFacts.filter(({ supposed }) => supposed).length);
  }

  #force(frame, link) {
    const ends = [...link.from, ...link.to];
    const isComplete = (options) => isSameSet(options, ends);
    verify(this.#findOptions(frame, 'base', 'focus', isComplete), 'a single has another option');
    this.#checkEliminated(frame, link.from);
    this.links.push(link);
    if (link.to.length > 1) {
      this.#add({ cases: link.to.map((id) => [id]) });
      return;
    }
    this.#add({ id: link.to[0], holds: true });
    verify(
      isSameSet(getDrawnCandidates(frame, 'on'), this.truths),
      'the drawn candidates are not the active facts',
    );
  }

  #addPair(frame, pair) {
    const houses = getDrawnHouses(frame, 'base');
    const constraints =
      houses.length > 0
        ? houses.flatMap((house) =>
            getDigits(pair).map((digit) => this.board.getHouseCandidateIds(digit, house)),
          )
        : getCells(pair).map((cell) => this.board.getCandidateIds([cell]));
    const choices = constraints.map((options) => options.filter((id) => pair.includes(id)));
    verify(
      choices.length === 2 && isSameSet(choices.flat(), pair),
      'a pair is not two constraints',
    );
    this.usedIds.push(...constraints.flat());
    this.#checkEliminated(frame, getDifference(constraints.flat(), pair));
    const cases = [];
    forEachAssignment(choices, (ids) => cases.push(ids));
    verify(cases.length === 2, 'a pair does not have two cases');
    this.#add({ cases });
  }

  #refute(frame) {
    const drawnOff = getDrawnCandidates(frame, 'off');
    const faultCells = getDrawnCells(frame, 'fault');
    const isEmptied = (options) =>
      options.length > 0 &&
      isSubset(options, drawnOff) &&
      isSubset(faultCells, getCells(options)) &&
      isSubset(
        getWeakLinks(frame).flatMap(({ to }) => to),
        options,
      );
    const options = this.#findOptions(frame, 'fault', 'fault', isEmptied);
    verify(options, 'the contradiction has no eliminated options');
    this.#checkEliminated(frame, options);
    const opening = this.activeFacts.findLastIndex(({ supposed }) => supposed);
    const [{ id }] = this.activeFacts.splice(opening);
    this.#add({ id, holds: false, needed: opening === 0 });
  }

  /** The first match among the digits of the frame's house, or else its cell and the clauses. */
  #findOptions(frame, houseRole, cellRole, isMatch) {
    const [house] = getDrawnHouses(frame, houseRole);
    const lists =
      house === undefined
        ? [this.board.getCandidateIds(getDrawnCells(frame, cellRole).slice(0, 1)), ...this.clauses]
        : DIGITS.map((digit) => this.board.getHouseCandidateIds(digit, house));
    const options = lists.find(isMatch);
    if (this.clauses.includes(options)) this.usedClauses.push(options);
    this.usedIds.push(...(options ?? []));
    return options;
  }

  #checkEliminated(frame, options) {
    verify(this.activeFacts.length > 0, 'nothing has been supposed');
    verify(isSubset(options, getDrawnCandidates(frame, 'off')), 'a lost option is not drawn so');
    const arrows = getWeakLinks(frame);
    const isShown = (fact, id) =>
      fact.holds === false ||
      arrows.some(
        ({ from, to }) => isSameSet(to, [id]) && isSubset(from, fact.cases?.flat() ?? [fact.id]),
      );
    for (const id of options) {
      const causes = this.activeFacts.filter((fact) => rulesOut(fact, id));
      verify(
        causes.some((fact) => isShown(fact, id)),
        'nothing in scope is shown to rule out an option',
      );
      if (causes.length === 1) causes[0].needed = true;
    }
    this.isLinear &&= options.some((id) => rulesOut(this.activeFacts.at(-1), id));
  }
}

/** The patterns that the first frames state, each with the clauses that it proves. */
function readLemmas(board, frames) {
  const lemmas = [];
  for (let index = 0; index + 1 < frames.length; index += LEMMA_FRAME_COUNT) {
    const frame = frames[index];
    if (getDrawnCandidates(frame, 'on').length > 0) break;
    const isExocet = getDrawnCandidates(frame, 'extra').length === 0;
    const clauses = isExocet
      ? getExocetClauses(board, frame, frames[index + 1])
      : [readImpossiblePattern(board, frame).guardians];
    lemmas.push({ isExocet, clauses });
  }
  return lemmas;
}

/** `expected` holds the start and the end of each lemma and each scope below the first. */
function checkSections(step, expected) {
  const sections = step.sections ?? [];
  const bounds = sections.flatMap(({ start, end }) => [start, end]);
  verify(bounds.join() === expected.join(), 'the sections are not the lemmas and nested scopes');
  verify(
    sections.every(({ title }) => /^[A-Z]/.test(title)),
    'a section has no title',
  );
}

/** Follows the frames from `start` until the first supposition is refuted. */
function followProof(proof, frames, start, sectionBounds = []) {
  const isNested = () => proof.activeFacts.filter(({ supposed }) => supposed).length > 1;
  let index = start;
  for (; index < frames.length && !proof.isClosed; index++) {
    const wasNested = isNested();
    proof.follow(frames[index]);
    if (isNested() !== wasNested) sectionBounds.push(wasNested ? index + 1 : index);
  }
  verify(proof.isClosed, 'the supposition is not refuted');
  const refuted = proof.activeFacts[0].id;
  proof.checkMinimal([refuted]);
  return { refuted, end: index };
}

const createNetCheck = (matchesName) => (board, step) => {
  const lemmas = readLemmas(board, step.frames);
  const proof = new Proof(
    board,
    lemmas.flatMap(({ clauses }) => clauses),
  );
  const bounds = lemmas.flatMap((_, index) => [index, index + 1].map((n) => n * LEMMA_FRAME_COUNT));
  const { refuted } = followProof(proof, step.frames, lemmas.length * LEMMA_FRAME_COUNT, bounds);
  checkEliminations(step, (id) => id === refuted);
  checkSections(step, bounds);
  verify(matchesName(proof, lemmas), 'the net does not match its name');
  return proof.links;
};

/** One refutation by a single digit or, for a placement, one for each other place in a house. */
function checkTemplate(board, step) {
  const drawn = getDrawnCandidates(step.frames[0], 'pattern');
  const digit = getDigit(drawn[0]);
  const all = board.getCandidateIds(board.open).filter((id) => getDigit(id) === digit);
  verify(all.length > 0 && isSameSet(drawn, all), 'these are not the places of one digit');
  const refutedIds = [];
  const links = [];
  for (let index = 1; index < step.frames.length - 1;) {
    const proof = new Proof(board);
    const { refuted, end } = followProof(proof, step.frames, index);
    verify(isSubset(proof.usedIds, all), 'the proof uses another digit');
    refutedIds.push(refuted);
    links.push(...proof.links);
    index = end;
  }
  const placed = getPlacedIds(step);
  if (placed.length === 0) {
    checkEliminations(step, (id) => refutedIds.includes(id));
    return links;
  }
  const [house] = getDrawnHouses(step.frames.at(-1), 'base');
  verify(house !== undefined, 'no house is drawn');
  const remaining = getDifference(board.getHouseCandidateIds(digit, house), refutedIds);
  verify(placed.length === 1 && isSameSet(placed, remaining), 'the digit has another place');
  verify(step.eliminations.length === 0, 'a placement removes nothing');
  return links;
}

const isPlain = ({ depth }, lemmas) => depth === 1 && lemmas.length === 0;
const hasExocet = (lemmas) => lemmas.some(({ isExocet }) => isExocet);
const usesLemma = ({ depth, usedClauses }) => depth === 1 && usedClauses.length > 0;

export const nets = {
  'single-digit': { template: checkTemplate },
  forcing: {
    'contradiction-chain': createNetCheck(
      (proof, lemmas) => isPlain(proof, lemmas) && proof.isLinear,
    ),
    'forcing-net': createNetCheck(isPlain),
    'grouped-forcing-net': createNetCheck(
      (proof, lemmas) => isPlain(proof, lemmas) && proof.facts.some(({ cases }) => cases),
    ),
    'guardian-net': createNetCheck((proof, lemmas) => usesLemma(proof) && !hasExocet(lemmas)),
    'exocet-net': createNetCheck((proof, lemmas) => usesLemma(proof) && hasExocet(lemmas)),
    'nested-forcing-net': createNetCheck(({ depth }) => depth > 1),
  },
};
