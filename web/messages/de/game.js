// Messages of web/game and web/components that play and the first hint need.
export default {
  'separator.sentence': ' ',
  'separator.list': ', ',

  'board.label': 'Sudoku-Gitter',
  'board.row': 'r{row}',
  'board.column': 'c{column}',
  'cell.name': 'r{row}c{column}',
  'cell.position': 'Zeile {row}, Spalte {column}',
  'cell.empty': 'leer',
  'cell.given': 'Vorgabe {digit}',
  'cell.conflict': 'Konflikt',
  'cell.candidates': 'Kandidaten {digits}',
  'cell.notes': 'Notizen {digits}',
  'cell.color': 'Zelle in {color}',
  'cell.candidate-color': '{digit} in {color}',
  'cell.filtered': 'passt zum Filter',

  'level.easy': 'Leicht',
  'level.medium': 'Mittel',
  'level.hard': 'Schwer',
  'level.expert': 'Experte',
  'level.evil': 'Teuflisch',
  'level.extreme': 'Extrem',
  'game.puzzle': 'Sudoku',
  'game.draft': 'Eingabe',
  'game.practice': 'Übung',
  'game.example': 'Beispiel',
  'game.daily': 'Täglich, {date}',
  'game.unsaved': 'Nicht gespeichert',

  'header.menu': 'Menü',
  'header.resume': 'Pause beenden',
  'badge.multiple': 'daher ohne Eindeutigkeit',
  'badge.disabled': 'Eindeutigkeit abgeschaltet',

  'mode.digit': 'Ziffer',
  'mode.candidate': 'Kandidat',
  'mode.note': 'Notiz',
  'mode.color': 'Farbe',
  'color.1': 'Grün',
  'color.2': 'Orange',
  'color.3': 'Lila',
  'color.4': 'Rosa',
  'keypad.multi-select': 'Mehrere',
  'keypad.undo': 'Rückgängig',
  'keypad.redo': 'Wiederholen',
  'keypad.erase': 'Löschen',
  'keypad.filter': 'Filter',
  'keypad.coach': 'Coach',
  'keypad.hint': 'Tipp',
  'keypad.blank': 'Leer',
  'keypad.backspace': 'Rücktaste',
  'keypad.color-target': 'Was gefärbt wird',
  'keypad.color-cells': 'Zellen',
  'keypad.color-candidate': 'Kandidat {digit}',
  'keypad.clear-colors': 'Alle löschen',
  'filter.digit': 'Zellen, in die eine {digit} passt',
  'filter.bivalue': 'Zellen mit zwei Kandidaten',
  'filter.bivalue.short': 'xy',
  'input.blocked': 'In dieser Zeile, dieser Spalte oder diesem Block steht schon eine {digit}.',
  'input.no-mark': 'Keine gewählte Zelle zeigt den Kandidaten {digit}.',
  'restart.notice': 'Von vorn begonnen. „Rückgängig“ holt deine Einträge zurück.',

  'panel.label': 'Tipp',
  'panel.about': 'Über diese Technik',
  'panel.flip': 'Tauschen',
  'panel.back': 'Zurück',
  'panel.next': 'Weiter',
  'panel.frame': 'Bild',
  'panel.progress': '{index}/{total}',
  'panel.busy': 'Einen Moment …',
  'panel.spotting': 'So findest du es:',
  'panel.lesson': 'Lektion öffnen',
  'panel.close-inset': 'Zurück zum Tipp',
  'section.note': {
    one: 'Öffne diesen Teil ({count} Bild) oder überspringe ihn mit „Weiter“.',
    other: 'Öffne diesen Teil ({count} Bilder) oder überspringe ihn mit „Weiter“.',
  },
  'copy.title': 'Diesen Tipp kopieren',

  'action.close': 'Schließen',
  'action.dismiss': 'Ausblenden',
  'action.apply': 'Anwenden',
  'action.apply-all': 'Alle anwenden',
  'action.explain': 'Erklären',
  'action.without-uniqueness': 'Ohne Eindeutigkeit',
  'action.find-typo': 'Tippfehler finden',
  'action.find-mistake': 'Fehler finden',
  'action.play': 'Spielen',
  'action.new-game': 'Neues Spiel',
  'action.correct': 'Korrigieren',
  'action.rewind': 'Zurückspulen',
  'action.restore-candidates': 'Kandidaten ergänzen',
  'action.retry': 'Noch einmal',
  'action.practice-again': 'Noch eine',
  'action.open-section': 'Öffnen',
  'action.use-all-techniques': 'Diesmal alle nutzen',
  'action.pause': 'Pause',
  'action.resume': 'Fortsetzen',

  'idle.title': 'Kommst du nicht weiter?',
  'idle.text': '„Tipp“ gibt dir einen Anstoß, beim zweiten Mal die Begründung.',
  'example.title': 'Ein Beispiel',
  'example.text':
    'Ein halb gelöstes Sudoku an einer schweren Stelle. „Tipp“ zeigt, wie es weitergeht.',
  'pause.title': 'Pause',
  'pause.text': 'Die Zeit ist angehalten.',
  'solved.title': 'Gelöst',
  'solved.text': 'Gut gemacht.',
  'solved.text-with-time': 'Gut gemacht. Deine Zeit: {time}.',
  'full.title': 'Noch nicht gelöst',
  'full.text': 'Das Gitter ist voll, aber einige Ziffern sind falsch.',
  'stuck.title': 'Kein Schritt gefunden',
  'excluded.title': 'Eine andere Technik ist nötig',
  'excluded.text': 'Die Techniken, die du in den Einstellungen gewählt hast, reichen hier nicht.',
  'draft.title': 'Dein Sudoku',
  'draft.text':
    'Gib die Vorgaben Zeile für Zeile ein. Zum Überspringen drücke „Leer“ oder tippe eine Zelle an.',
  'draft.hint.title': 'Noch bei der Eingabe?',
  'draft.hint.text':
    'Tipps gibt es, sobald alle Vorgaben eingegeben sind und du „Spielen“ drückst.',

  'solutions.none': 'Keine Lösung',
  'solutions.multiple': 'Mehrere Lösungen',
  'solutions.count': { one: '{count} Lösung', other: '{count} Lösungen' },
  'solutions.at-least': { other: '{count}+ Lösungen' },
  'solutions.none.detail':
    'Diese Vorgaben lassen sich nicht vervollständigen. Vermutlich ist eine vertippt.',
  'solutions.multiple.detail': 'Eindeutigkeitstipps sind aus, denn sie brauchen genau eine Lösung.',
  'solutions.unique.detail':
    'Die Zählung ergab genau eine Lösung. Auf Eindeutigkeitstipps ist also Verlass.',
  'solutions.disabled.detail':
    'Du hast Eindeutigkeitstipps abgeschaltet. Der Schalter ist in den Einstellungen.',

  'mistake.title': 'Ein Fehler',
  'mistake.location': 'Die {digit} in {cell} ist falsch.',
  'mistake.location.more': {
    one: 'Die {digit} in {cell} ist falsch, ebenso eine weitere Ziffer.',
    other: 'Die {digit} in {cell} ist falsch, ebenso {count} weitere Ziffern.',
  },
  'mistake.rewind': {
    one: 'Du kannst einen Zug zurückspulen, zum letzten Stand ohne falsche Ziffer, oder korrigieren und den Rest behalten.',
    other:
      'Du kannst {count} Züge zurückspulen, zum letzten Stand ohne falsche Ziffer, oder korrigieren und den Rest behalten.',
  },
  'mistake.initial':
    'Das Spiel begann mit einer falschen Ziffer. Du kannst sie korrigieren und den Rest behalten.',
  'erased.title': 'Ein Kandidat fehlt',
  'erased.text':
    'Deine Kandidaten schließen eine Ziffer aus, die noch möglich ist. Nutze Ecknotizen für alles, was die Tipps ignorieren sollen.',
  'erased.location': 'In {cell} fehlt ein Kandidat, der noch möglich ist.',
  'erased.location.more': {
    one: 'In {cell} und einer weiteren Zelle fehlt ein Kandidat, der noch möglich ist.',
    other: 'In {cell} und {count} weiteren Zellen fehlt ein Kandidat, der noch möglich ist.',
  },
  'erased.box':
    'In Block {box} fehlt der Kandidat {digit} in einer Zelle, in der er noch möglich ist.',
  'erased.box.more': {
    one: 'In Block {box} fehlt der Kandidat {digit} in einer Zelle, in der er noch möglich ist. Ein weiterer Kandidat fehlt auch.',
    other:
      'In Block {box} fehlt der Kandidat {digit} in einer Zelle, in der er noch möglich ist. {count} weitere Kandidaten fehlen auch.',
  },

  'repair.notice': 'Repariert. Das bisherige Sudoku findest du weiter unter „Spiele“.',

  'coach.digit': 'Ich will nur eine Ziffer',
  'coach.rectangle': 'Ist das ein Rechteck?',
  'coach.all-steps': 'Was geht noch?',

  'path.title': '{index} von {total}: {technique}',

  'practice.title': 'Übung: {technique}',
  'practice.text':
    'Mache den Zug, den die Technik erlaubt: Setze eine Ziffer oder streiche einen Kandidaten.',

  'announce.apply': 'Angewendet. {changes}',
  'announce.undo': 'Rückgängig gemacht. {changes}',
  'announce.redo': 'Wiederholt. {changes}',
  'announce.cell': '{description}.',
  'announce.cell-count': { one: '{count} Zelle geändert.', other: '{count} Zellen geändert.' },
  'announce.mode': 'Modus {mode}',
  'announce.multi-select.on': 'Mehrfachauswahl an',
  'announce.multi-select.off': 'Mehrfachauswahl aus',
  'announce.filter.off': 'Filter aus',

  'language.unavailable':
    'Die Sprache ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.',
  'module.unavailable':
    'Dieser Teil konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.',
  'engine.unsupported':
    'Dieser Browser kann keine Tipps berechnen, denn dafür ist WebAssembly mit SIMD nötig. Nutze Chrome 111, Firefox 115, Safari 16.4 oder neuer. Ohne Tipps kannst du trotzdem spielen.',
  'engine.unavailable':
    'Die Tippfunktion ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.',
};
