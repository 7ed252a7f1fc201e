// What a follower sees: the coach's sentences, and the places that the screen asks them to tap.

/** @param {Record<string, string>} labels The buttons' words, by their English. */
export default async labels => {
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))
  const page = /** @type {any} */ (window).kitchenPage
  /** @param {string} selector */
  const all = selector => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)])
    .filter(each => each.checkVisibility({visibilityProperty: true}))
  /** @param {string} label */
  const called = label => all(".coach button").find(each => each.innerText === labels[label])
  const texts = all(".veil :is(p, li, h2):not(:has(p)), .coach p").map(each => each.innerText.trim())
  const moment = `${localStorage.length} ${Object.values(localStorage).join().length} ${texts}`

  const veil = all(".veil .main")[0]
  veil?.scrollIntoView({block: "nearest"})
  const island = document.querySelector('[data-key="gadget uncover.js"]')
  const {glows = [], height = 1} = island ? JSON.parse(page.islands.living.get(island).json).props : {}
  const button = veil ?? called("Got it") ?? called("Show me") ?? all(".coach .main")[0]
    ?? (glows.length ? undefined : called("Skip the wait"))

  const board = all(".stage .sheet")[0].getBoundingClientRect(), scale = board.height / height
  const box = button?.getBoundingClientRect()
  const places = box ? [[box.x + box.width / 2, box.y + box.height / 2]] : glows.map(
    (/** @type {number[]} */ [x, y, wide, high]) => [board.x + scale * (x + wide / 2), board.y + scale * (y + high / 2)])
  const targets = places.map((/** @type {number[]} */ [x, y], /** @type {number} */ index) => {
    const there = document.elementFromPoint(x, y)
    const name = `${button?.innerText ?? `The glow at ${glows[index]}`} (${moment})`
    return {x, y, name, clear: button ? button.contains(there) : !!there?.closest(".stage")}
  })
  return {texts, targets, over: !veil && all(".result").length > 0, shownAt: page.shownAt}
}
