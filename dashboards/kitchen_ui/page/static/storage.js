// The browser's half of storage.py and patches.py.

/**
 * @typedef {[number, number, string]} Splice
 * @typedef {{key: string, was: string | null, lines: Splice[] | null}} Patch
 * @typedef {Patch & {replaces: string[]}} Write
 * @typedef {{batch: number, key: string, text: string | null, full: boolean}} Refusal
 */

const STORAGE_PREFIX = "kitchen-school/"
/** The `storage` event reaches only other tabs. This one reaches other widgets in the window. */
export const STORED_EVENT = "kitchen-stored"

export class BrowserStorage {
  /** @type {Map<string, string>} What this page's Python has been told, or has written. */
  known = new Map()
  /** "lasting" once the browser has promised not to clear it. Apple's do so after a week. */
  keeps = navigator.vendor.startsWith("Apple") ? "week" : ""
  asked = false

  /** @param {() => void} promised Called if the browser makes that promise. */
  constructor(promised) {
    this.promised = promised
    this.note(navigator.storage?.persisted?.())
  }

  everything() {
    this.known = readEntries()
    return Object.fromEntries(this.known)
  }

  /** @returns {Patch[]} What other pages have changed since Python was last told. */
  changes() {
    const before = this.known, now = this.known = readEntries()
    const keys = [...new Set([...before.keys(), ...now.keys()])]
    return keys.filter(key => before.get(key) !== now.get(key)).map(key => patchOf(key, before.get(key), now.get(key)))
  }

  /**
   * @param {{batch: number, writes: Write[]}} sent
   * @returns {Refusal[]}
   */
  write({batch, writes}) {
    const refusals = []
    for (const write of writes) {
      const {key} = write, held = readEntry(key), base = this.known.get(key) ?? null
      const wanted = firstLine(base) === write.was ? patched(base, write) : undefined
      // A second view of one widget finds the write already made.
      const stale = wanted === undefined || (held !== base && held !== wanted)
      const stored = !stale && store(key, wanted, write.replaces)
      if (!stored) refusals.push({batch, key, text: held, full: !stale})
      else write.replaces.forEach(old => this.known.delete(old))
      const text = stored ? wanted : held
      if (text === null) this.known.delete(key)
      else this.known.set(key, text)
    }
    if (refusals.length < writes.length) {
      dispatchEvent(new Event(STORED_EVENT))
      this.askToLast()
    }
    return refusals
  }

  /**
   * Python hears of a running clock only when something happens, so a page that closes notes the rest.
   * @param {string} at
   * @param {number} ran
   */
  noteClock(at, ran) {
    store("clock", JSON.stringify({format: `${STORAGE_PREFIX}clock`, version: 1, at, ran: Math.round(ran)}), [])
  }

  askToLast() {
    if (this.asked || this.keeps === "lasting") return
    this.asked = true
    this.note(navigator.storage?.persist?.())
  }

  /** @param {Promise<boolean> | undefined} answer A page on plain HTTP cannot ask. */
  note(answer) {
    answer?.then(lasting => {
      if (!lasting) return
      this.keeps = "lasting"
      this.promised()
    }, () => { /* No promise, then. */ })
  }
}

// A browser that has storage switched off throws at any mention of it.
function readEntries() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(STORAGE_PREFIX))
    return new Map(ours.map(([key, text]) => [key.slice(STORAGE_PREFIX.length), String(text)]))
  } catch {
    return /** @type {Map<string, string>} */ (new Map())
  }
}

/** @param {string} key */
function readEntry(key) {
  try {
    return localStorage.getItem(STORAGE_PREFIX + key)
  } catch {
    return null
  }
}

/**
 * All or nothing. The entries that it replaces go first, since there may not be room for both.
 * @param {string} key
 * @param {string | null} text
 * @param {string[]} replaces
 */
function store(key, text, replaces) {
  const olds = replaces.flatMap(old => readEntry(old) === null ? [] : [[old, String(readEntry(old))]])
  try {
    for (const [old] of olds) localStorage.removeItem(STORAGE_PREFIX + old)
    if (text === null) localStorage.removeItem(STORAGE_PREFIX + key)
    else localStorage.setItem(STORAGE_PREFIX + key, text)
    return true
  } catch {
    for (const [old, oldText] of olds) localStorage.setItem(STORAGE_PREFIX + old, oldText)
    return false
  }
}

/** @param {string | null | undefined} text */
function firstLine(text) {
  return text?.split("\n", 1)[0] ?? null
}

/**
 * @param {string} key
 * @param {string | undefined} old
 * @param {string | undefined} text
 * @returns {Patch}
 */
function patchOf(key, old, text) {
  const olds = old?.split("\n") ?? []
  return {key, was: firstLine(old), lines: text?.split("\n").map((line, n) => spliceOf(olds[n] ?? "", line)) ?? null}
}

/**
 * @param {string | null} old
 * @param {Patch} patch
 */
function patched(old, {lines}) {
  const olds = old?.split("\n") ?? []
  return lines?.map(([start, end, put], n) => {
    const line = olds[n] ?? ""
    return line.slice(0, start) + put + line.slice(line.length - end)
  }).join("\n") ?? null
}

/**
 * @param {string} old
 * @param {string} text
 * @returns {Splice}
 */
function spliceOf(old, text) {
  const most = Math.min(old.length, text.length)
  let start = 0, end = 0
  while (start < most && old[start] === text[start]) start++
  // Half of an emoji cannot be sent.
  if (/[\ud800-\udbff]/.test(text[start - 1] ?? "")) start--
  while (end < most - start && old[old.length - end - 1] === text[text.length - end - 1]) end++
  if (/[\udc00-\udfff]/.test(text[text.length - end] ?? "")) end--
  return [start, end, text.slice(start, text.length - end)]
}
