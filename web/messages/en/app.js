// Messages of the page's shell: its title, links, storage and updates.
export default {
  'app.name': 'Unstuck',
  'app.title': 'Unstuck: sudoku hints that explain',
  'app.description': 'Sudoku with hints that are true, drawn and explained. Works offline.',
  'app.noscript': 'Unstuck needs JavaScript.',

  'menu.games': 'Games',

  'resume.notice': 'You had begun this puzzle.',
  'resume.restart': 'Start afresh',

  'import.several-files': 'Nothing was opened. Open one file at a time.',
  'link.failure': 'This link could not be opened: {cause}',
  'link.malformed': 'This link could not be opened: it is cut short or garbled.',
  'link.padded': {
    one: 'This link was cut short, so the last cell is left empty.',
    other: 'This link was cut short, so the last {count} cells are left empty.',
  },

  'storage.blocked': 'Storage is blocked, so games are not saved. You can export them.',
  'storage.full': 'Storage is full, so moves are not saved. Export or delete old games.',
  'storage.recovered': 'All your games are saved now.',
  'storage.settings-unsaved': 'This setting could not be saved. It lasts until you leave.',
  'storage.damaged':
    'Some saved data was damaged. It was set aside, not deleted, and is part of an export.',
  'storage.diverged': 'This game went another way in another tab. Both are in Games.',
  'storage.eviction': 'Safari can delete your games after a week away.',
  'storage.eviction.action': 'Keep them',

  'update.ready': 'A new version is ready.',
  'update.accept': 'Update',
  'update.unsaved': 'Updating now would lose moves that are not saved.',
  'update.export': 'Export first',
};
