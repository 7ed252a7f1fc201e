// Scrolls a phone's board clear of the cards that stay put above and below it.

const GAP = 8

/** @typedef {{glows: number[][], height: number}} Shown In the scene's own units. */

/** @param {HTMLElement} element */
export default element => {
  /** @param {Shown} shown */
  function uncover({glows, height}) {
    const screen = element.closest(".ks.whole .split"), sheet = screen?.querySelector(".sheet")
    if (!screen || !sheet) return
    /** @param {string} selector */
    const room = selector => {
      const card = screen.querySelector(selector)
      return card && getComputedStyle(card).position === "sticky" ? card.getBoundingClientRect().height : 0
    }
    const ceiling = room(".strip, .goal, .captions"), floor = innerHeight - room(".coach")
    const veil = screen.querySelector(".veil .card")
    if (veil) return scrollBy(0, Math.min(0, veil.getBoundingClientRect().top - ceiling - GAP))
    // The player's own things are at the foot of a board, so show as much of that as may be.
    const board = sheet.getBoundingClientRect(), scale = board.height / height
    const spare = Math.max(0, Math.min(board.bottom - floor, screen.getBoundingClientRect().top))
    if (!glows.length) return scrollBy(0, spare)
    const top = board.top + scale * Math.min(...glows.map(([, y]) => y))
    const bottom = board.top + scale * Math.max(...glows.map(([, y, , high]) => y + high))
    scrollBy(0, Math.min(Math.max(spare, bottom - floor + GAP), top - ceiling - GAP))
  }
  return {
    /** @param {Shown} shown */
    update: shown => requestAnimationFrame(() => uncover(shown)),
  }
}
