// The queries that are loaded on first use. hint-commands.js lists their names.
export * from './check-queries.js';
export * from './path-queries.js';
