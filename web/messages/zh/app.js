// Messages of the page's shell: its title, links, storage and updates.
export default {
  'app.name': 'Unstuck',
  'app.title': 'Unstuck：会讲解的数独提示',
  'app.description': '数独游戏，提示准确，有图有讲解。可离线使用。',
  'app.noscript': 'Unstuck需要启用JavaScript。',

  'menu.games': '我的对局',

  'resume.notice': '这道题你之前做过一部分。',
  'resume.restart': '从头开始',

  'import.several-files': '未打开任何文件。请一次只打开一个。',
  'link.failure': '无法打开此链接：{cause}',
  'link.malformed': '无法打开此链接：链接不完整或含有乱码。',
  'link.padded': '此链接不完整，最后{count}格已留空。',

  'storage.blocked': '存储已被禁用，对局不会保存。你可以将它们导出。',
  'storage.full': '存储空间已满，进度不会保存。请导出或删除旧对局。',
  'storage.recovered': '所有对局现在都已保存。',
  'storage.settings-unsaved': '这项设置无法保存，离开页面后即失效。',
  'storage.damaged': '部分存档已损坏。这些数据已单独存放，并未删除，导出时会包含在内。',
  'storage.diverged': '这一局在另一个标签页里有不同的进度。两份都在“我的对局”中。',
  'storage.eviction': '一周不访问，Safari可能会删除你的对局。',
  'storage.eviction.action': '保留对局',

  'update.ready': '新版本已就绪。',
  'update.accept': '更新',
  'update.unsaved': '现在更新会丢失尚未保存的进度。',
  'update.export': '先导出',
};
