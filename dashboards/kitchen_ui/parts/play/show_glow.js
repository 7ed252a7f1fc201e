// Scrolls what glows clear of the strip and the coach's card, which stay put on a phone.

const GAP = 8

/** @typedef {{glows: number[][], height: number}} Shown In the scene's own units. */

/** @param {HTMLElement} element */
export default element => {
  /** @param {Shown} shown */
  function reveal({glows, height}) {
    const match = element.closest(".ks.whole .match"), sheet = element.closest(".sheet")
    const coach = match?.querySelector(".coach")
    if (!match || !sheet || !coach || getComputedStyle(coach).position !== "sticky") return
    const board = sheet.getBoundingClientRect(), scale = board.height / height
    const top = board.top + scale * Math.min(...glows.map(([, y]) => y))
    const bottom = board.top + scale * Math.max(...glows.map(([, y, , high]) => y + high))
    const ceiling = (match.querySelector(".strip, .goal")?.getBoundingClientRect().height ?? 0) + GAP
    const floor = innerHeight - coach.getBoundingClientRect().height - GAP
    const down = Math.min(Math.max(0, bottom - floor), top - ceiling)
    if (down) scrollBy(0, down)
  }
  return {
    /** @param {Shown} shown */
    update: shown => requestAnimationFrame(() => reveal(shown)),
  }
}
