// Loads the lessons of one language. Vite finds them by glob, and makes a chunk of each.

/** @import { Course } from 'unstuck-sudoku/lessons/en' */
/** @import { Importers } from '../../messages/languages.js' */

const COURSES = /** @type {Importers<Course>} */ (
  import.meta.glob(['../../../wasm/lessons/*.js', '!**/course.js'])
);

/**
 * The lessons in the language `code`, or in English if it has none.
 * @param {string} code
 */
export async function loadCourse(code) {
  const load =
    COURSES[`../../../wasm/lessons/${code}.js`] ?? COURSES['../../../wasm/lessons/en.js'];
  return (await load()).default;
}
