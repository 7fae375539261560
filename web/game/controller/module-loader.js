// Loads code that the first hint does not need.

/**
 * Resolves to the module once its messages are available too.
 * @template Module
 * @param {import('../../messages/translator.js').Translator} t
 * @param {() => Promise<Module>} importModule
 */
export async function loadModule(t, importModule) {
  const [module] = await Promise.all([importModule(), t.loadMessages()]).catch((cause) => {
    throw new Error(t('module.unavailable'), { cause });
  });
  return module;
}
