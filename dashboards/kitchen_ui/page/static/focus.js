// Keeps the keyboard's focus somewhere sensible while the page changes under it.

// Where the focus goes when its element is gone, best first.
const HEIRS = [".prompt .main", ".prompt :is(a, button)", "main .main", ".spot", "main :is(a, button)"]
const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]}

class Focus {
  constructor(content) {
    this.content = content
  }

  across(change) {
    const find = selector => this.content.querySelector(selector)
    const focused = find(":focus"), wanted = find("[data-focus]"), hadDialog = find("[role=dialog]")
    const standingIn = focused && focused === this.standIn
    if (!standingIn) this.stood = focused?.matches(".spot:focus-visible") && centreOf(focused)
    change()
    const dialog = find("[role=dialog]"), wantsNow = find("[data-focus]")
    if (dialog && !hadDialog) this.opener = focused
    this.standIn = null
    let heir = focused
    if (hadDialog && !dialog && this.opener?.isConnected) heir = this.opener
    // A part is one of several things on its page, and must not take the focus from another.
    else if (wantsNow && wantsNow !== wanted && (focused || !this.content.closest(".part"))) heir = wantsNow
    else if (!focused) return
    else if (standingIn || !focused.isConnected) {
      // From the board it stays on the board, since the first button beside it is often Pass. Until
      // the person moves it, it goes on looking for what it lost, such as next turn's Roll.
      const near = this.stood && (find(HEIRS[0]) ?? nearestSpot(this.content, this.stood, Math.hypot))
      heir = near || (focused.isConnected ? focused : HEIRS.map(find).find(Boolean) ?? this.content.closest(".inset"))
      if (this.stood) this.standIn = heir
    }
    if (heir !== find(":focus")) heir?.focus({preventScroll: true})
  }

  // A map has hundreds of spots, too many for Tab. Returns whether the key was used.
  step(key) {
    const from = this.content.querySelector(".spot:focus"), way = ARROWS[key]
    if (!from || !way) return false
    nearestSpot(from.parentElement, centreOf(from), (dx, dy) => {
      const ahead = dx * way[0] + dy * way[1], aside = Math.abs(dx * way[1] + dy * way[0])
      return ahead > 1 ? ahead + 3 * aside : Infinity
    })?.focus()
    return true
  }
}

function centreOf(element) {
  const {x, y, width, height} = element.getBoundingClientRect()
  return [scrollX + x + width / 2, scrollY + y + height / 2]
}

function nearestSpot(within, [x, y], distance) {
  let best, least = Infinity
  for (const spot of within.querySelectorAll(".spot")) {
    const [sx, sy] = centreOf(spot), far = distance(sx - x, sy - y)
    if (far < least) [best, least] = [spot, far]
  }
  return best
}
