// The Spanish catalog of the page. ../translator.js describes the form of a message.
import app from './app.js';
import coach from './coach.js';
import dialogs from './dialogs.js';
import elements from './elements.js';
import game from './game.js';
import scanner from './scanner.js';

export default { ...game, ...coach, ...app, ...dialogs, ...elements, ...scanner };
