// The whole page takes what is pasted or dropped on it, and has the file picker.
import { findEventTarget } from '../../components/game-element.js';

/** @param {import('../types.js').AppContext} app */
export function createTransferCommands({ store, run, t, dismissNotice, reportError }) {
  // An error is about an earlier attempt once a game has opened.
  store.subscribe((_state, _previous, { type }) => type === 'open' && dismissNotice('error'));

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function handleTransfer(event, data) {
    const file = data?.files[0];
    if (!data || (!file && findEventTarget(event, 'textarea, input'))) return;
    event.preventDefault();
    // A spreadsheet copies a picture along with its text, and a file manager the file's name.
    const text = data.getData('text/plain');
    if (data.files.length > 1) reportError(new Error(t('import.several-files')));
    else if (file && (event.type === 'drop' || !text || text.endsWith(file.name))) {
      run('importFile', file);
    } else run('importText', text);
  }
  addEventListener('paste', (event) => handleTransfer(event, event.clipboardData));
  addEventListener('drop', (event) => handleTransfer(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());

  const fileInput = /** @type {HTMLInputElement} */ (document.getElementById('file'));
  fileInput.addEventListener('change', () => {
    if (fileInput.files?.[0]) run('importFile', fileInput.files[0]);
    fileInput.value = '';
  });

  return { pickFile: () => fileInput.click() };
}
