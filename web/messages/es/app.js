// Messages of the page's shell: its title, links, storage and updates.
export default {
  'app.name': 'Unstuck',
  'app.title': 'Unstuck: pistas de sudoku que se explican',
  'app.description': 'Sudoku con pistas correctas, dibujadas y explicadas. Funciona sin conexión.',
  'app.noscript': 'Unstuck necesita JavaScript.',

  'menu.games': 'Partidas',

  'resume.notice': 'Ya habías empezado este sudoku.',
  'resume.restart': 'Empezar de cero',

  'import.several-files': 'No se ha abierto nada. Abre los archivos de uno en uno.',
  'link.failure': 'No se ha podido abrir este enlace: {cause}',
  'link.malformed': 'No se ha podido abrir este enlace: está incompleto o dañado.',
  'link.padded': {
    one: 'Este enlace estaba incompleto, así que la última casilla queda vacía.',
    other: 'Este enlace estaba incompleto, así que las últimas {count} casillas quedan vacías.',
  },

  'storage.blocked':
    'El almacenamiento está bloqueado, así que las partidas no se guardan. Puedes exportarlas.',
  'storage.full':
    'El almacenamiento está lleno, así que las jugadas no se guardan. Exporta o elimina partidas antiguas.',
  'storage.recovered': 'Todas tus partidas ya están guardadas.',
  'storage.settings-unsaved': 'No se ha podido guardar este ajuste. Durará hasta que salgas.',
  'storage.damaged':
    'Algunos datos guardados estaban dañados. Se han apartado, sin borrarlos, y se incluyen al exportar.',
  'storage.diverged': 'Esta partida siguió otro camino en otra pestaña. Las dos están en Partidas.',
  'storage.eviction': 'Safari puede borrar tus partidas tras una semana sin entrar.',
  'storage.eviction.action': 'Conservarlas',

  'update.ready': 'Hay una versión nueva.',
  'update.accept': 'Actualizar',
  'update.unsaved': 'Si actualizas ahora, perderás las jugadas sin guardar.',
  'update.export': 'Exportar antes',
};
