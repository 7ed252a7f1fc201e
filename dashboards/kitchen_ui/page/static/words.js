// The few sentences that the browser says by itself. session.py puts `WORDS` before this file, and
// sends them again when the language changes.

/* global WORDS */

/**
 * @param {string} key
 * @param {Record<string, string | number>} [facts]
 */
export function say(key, facts = {}) {
  // @ts-expect-error WORDS is declared by the module that this file is joined into.
  const /** @type {string} */ template = WORDS[key]
  return template.replace(/\{(\w+)\}/g, (_, name) => String(facts[name]))
}
