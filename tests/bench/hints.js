// Solves by repeated `nextStep` calls, as a user of the package does. Browsers load this file too.

/** Yields each board from `initialBoard` on, with the step that `nextStep` returns for it. */
export function* iterateHints(engine, initialBoard, options) {
  for (let board = initialBoard; ;) {
    const { step } = engine.nextStep(board, options);
    if (!step) return;
    yield { board, step };
    board = engine.applyStep(board, step);
  }
}

/** The first board that has no single, or undefined if singles solve `givens`. */
export const findBoardAfterSingles = (engine, givens) =>
  iterateHints(engine, { givens }).find(({ step }) => step.family !== 'singles')?.board;
