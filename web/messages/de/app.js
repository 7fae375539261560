// Messages of the page's shell: its title, links, storage and updates.
export default {
  'app.name': 'Unstuck',
  'app.title': 'Unstuck: Sudoku-Tipps mit Erklärung',
  'app.description': 'Sudoku mit Tipps, die stimmen, gezeichnet und erklärt. Auch offline.',
  'app.noscript': 'Unstuck braucht JavaScript.',

  'menu.games': 'Spiele',

  'resume.notice': 'Dieses Sudoku hattest du schon begonnen.',
  'resume.restart': 'Neu beginnen',

  'import.several-files': 'Es wurde nichts geöffnet. Öffne immer nur eine Datei.',
  'link.failure': 'Dieser Link ließ sich nicht öffnen: {cause}',
  'link.malformed': 'Dieser Link ließ sich nicht öffnen: Er ist unvollständig oder fehlerhaft.',
  'link.padded': {
    one: 'Dieser Link war unvollständig, daher bleibt die letzte Zelle leer.',
    other: 'Dieser Link war unvollständig, daher bleiben die letzten {count} Zellen leer.',
  },

  'storage.blocked':
    'Der Speicher ist gesperrt, daher werden Spiele nicht gespeichert. Du kannst sie exportieren.',
  'storage.full':
    'Der Speicher ist voll, daher werden Züge nicht gespeichert. Exportiere oder lösche alte Spiele.',
  'storage.recovered': 'Alle deine Spiele sind jetzt gespeichert.',
  'storage.settings-unsaved':
    'Diese Einstellung ließ sich nicht speichern. Sie gilt, bis du die Seite verlässt.',
  'storage.damaged':
    'Einige gespeicherte Daten waren beschädigt. Sie wurden beiseitegelegt, nicht gelöscht, und sind im Export enthalten.',
  'storage.diverged':
    'Dieses Spiel ging in einem anderen Tab anders weiter. Beide findest du unter „Spiele“.',
  'storage.eviction': 'Safari kann deine Spiele nach einer Woche ohne Besuch löschen.',
  'storage.eviction.action': 'Behalten',

  'update.ready': 'Eine neue Version ist bereit.',
  'update.accept': 'Aktualisieren',
  'update.unsaved': 'Beim Aktualisieren gingen jetzt ungespeicherte Züge verloren.',
  'update.export': 'Erst exportieren',
};
