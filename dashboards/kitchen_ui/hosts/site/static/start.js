// Starts Python in a worker. Until it answers, pages that were made at build time stand in for it.

/**
 * @typedef {Record<string, string>} Texts
 * @typedef {{build: string, pyodide: string, pages: Record<string, [number, string]>, narrow: number, words: Record<string, Texts>}} Site
 * @typedef {{kind: string, address?: Texts, action?: string[], url?: string}} Message
 */

// These change nothing that a first page shows, or too little to matter for two seconds.
const UNSEEN = /^(players|seed|seats|lang|utm_.*|fbclid|gclid|authuser|_guide)$/
const NOTHING_NEW = {answer: true, wake: null, effects: []}
const here = (/** @type {string} */ name) => new URL(name, import.meta.url).href
const opening = /** @type {HTMLElement} */ (document.getElementById("opening"))

/**
 * @param {Site} site
 * @param {(reason: unknown) => void} broke
 */
export async function start(site, broke) {
  let code = languageOf(site)
  const firstPage = fetchFirstPage(site, code)
  const {default: page, say, WORDS} = await import(here("page.js"))
  /** @type {(frame: object) => void} */
  let show
  /** @type {Message[] | null} What has been sent, until Python has started. */
  let held = []
  let pagesAsked = 0

  /** @param {Promise<string | null>} coming */
  async function standIn(coming) {
    const asked = ++pagesAsked
    Object.assign(WORDS, site.words[code])
    document.documentElement.lang = code.replace("_", "-")
    status(say("opening"))
    const html = await coming
    if (!held || asked !== pagesAsked) return
    opening.className = html ? "beside" : ""
    if (html) show({html, wake: null, effects: []})
  }

  // Of the taps on a page that does not answer yet, the last is the one that is meant.
  /** @param {Message} message */
  function hold(message) {
    const isATap = (/** @type {Message} */ each) => each.kind === "do" && !["hidden", "language"].includes(each.action?.[0] ?? "")
    if (!held) return
    if (message.kind === "go" || isATap(message)) {
      const dropped = held.filter(isATap)
      held = held.filter(each => !dropped.includes(each))
      dropped.forEach(() => show(NOTHING_NEW))
      document.querySelector(".kept")?.classList.remove("kept")
      if (isATap(message)) document.activeElement?.closest("[data-do]")?.classList.add("kept")
    }
    if (message.kind === "go") {
      const {lang} = held[0].address ?? {}
      Object.assign(held[0], {address: {...lang && {lang}, ...message.address}, url: message.url})
      show(NOTHING_NEW)
    } else held.push(message)
    if (message.action?.[0] === "language") code = message.action[1]
    if (message.kind === "go" || message.action?.[0] === "language") standIn(fetchFirstPage(site, code))
  }

  /** @param {Message} message */
  function send(message) {
    if (message.kind === "kit") drawing.then(text => show({kit: JSON.parse(text)}), broke)
    else if (held) hold(message)
    else worker.postMessage(JSON.stringify(message))
  }

  // Python's megabytes would hold the first page up.
  await firstPage
  const worker = new Worker(here("worker.js"), {type: "module", name: site.pyodide})
  const drawing = fetch(here("drawing.json")).then(response => response.ok ? response.text() : Promise.reject(response.status))
  // A replay that is saved as a page takes it along.
  drawing.then(text => worker.postMessage({drawing: text}), broke)
  worker.onerror = broke
  worker.onmessage = ({data}) => {
    if (data.broken) return broke(data.broken)
    if (data.ready) {
      const waiting = held ?? []
      held = null
      return waiting.forEach(send)
    }
    if (!opening.hidden) keepOffline(site, () => dispatchEvent(new Event("kitchen-updated")))
    opening.hidden = true
    show(JSON.parse(data))
  }
  const on = (/** @type {string} */ _, /** @type {typeof show} */ handler) => show = handler
  page.render({el: document.getElementById("app"), model: {on, send}})
  await standIn(firstPage)
}

/** @param {string} text */
function status(text) {
  opening.querySelector("[role=status]")?.replaceChildren(text)
}

/**
 * What page/languages.py will choose, as far as it matters for a first page.
 * @param {Site} site
 */
function languageOf({words}) {
  let kept
  try {
    kept = JSON.parse(localStorage.getItem("kitchen-school/language") ?? "{}").code
  } catch { /* Storage is blocked, or damaged. */ }
  const codes = Object.keys(words), base = (/** @type {string} */ tag) => tag.split(/[-_]/)[0].toLowerCase()
  const wanted = [new URLSearchParams(location.search).get("lang"), kept, ...navigator.languages].filter(Boolean).map(String)
  const nearest = (/** @type {string} */ tag) => codes.find(code => code === tag.replace("-", "_")) ?? codes.find(code => base(code) === base(tag))
  return wanted.map(nearest).find(Boolean) ?? "en"
}

/**
 * @param {Site} site
 * @param {string} code
 * @returns {Promise<string | null>} Null for a link that has none, or whose page cannot be had.
 */
async function fetchFirstPage({pages, narrow}, code) {
  const link = new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => !UNSEEN.test(name)))
  if (!link.has("tab")) link.set("tab", link.has("game") ? "play" : "home")
  link.sort()
  if (!(String(link) in pages)) return null
  const [number, players] = pages[String(link)], asked = new URLSearchParams(location.search).get("players")
  // Goals and the like depend on how many play, so they must not be read off another table's page.
  document.body.classList.toggle("rough", link.get("tab") === "play" && (asked ?? players) !== players)
  const response = await fetch(here(`first/${code}/${number}-${innerWidth < narrow ? "narrow" : "wide"}.bin`)).catch(() => null)
  if (!response?.ok || !response.body) return null
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).text().catch(() => null)
}

/**
 * Browsers allow it only over HTTPS, and on this computer.
 * @param {Site} site
 * @param {() => void} updated Called once a newer build than this page's is all here.
 */
function keepOffline({build}, updated) {
  const workers = navigator.serviceWorker
  workers?.addEventListener("message", ({data}) => data !== build && updated())
  workers?.startMessages()
  const askItsBuild = () => workers.controller?.postMessage("build")
  workers?.addEventListener("controllerchange", askItsBuild)
  // With no connection it fails, and the one that is registered goes on.
  workers?.register("offline.js").then(registered => registered?.update()).then(askItsBuild, () => {})
}
