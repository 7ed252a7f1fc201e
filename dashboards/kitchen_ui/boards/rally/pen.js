// Inks the player's line at once, and reports the whole of it to the board as it grows.
// It knows no rule: any line may be drawn, and the engine judges it.

// How far from the middle of its square the pointer must go before the pen follows. Anything
// over half a square forgives a wobble.
const REACH = 0.68
const SAMPLE = 0.1
const REPORT_EVERY = 140
const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]}

export default (element, send, say) => {
  const pad = document.createElementNS("http://www.w3.org/2000/svg", "svg")
  pad.setAttribute("class", "rally-pad")
  pad.setAttribute("tabindex", "0")
  pad.setAttribute("role", "application")
  pad.setAttribute("aria-label", say("pen"))
  pad.style.cssText = "display:block;width:100%;height:100%;touch-action:none;cursor:crosshair;overflow:visible"
  const voice = Object.assign(document.createElement("div"), {className: "unseen rally-voice", ariaLive: "polite"})
  // The square that the coach points at is a button, and must lie over the pad.
  const raised = Object.assign(document.createElement("style"), {textContent: ".sheet:has(.rally-pad) .spot {z-index: 1}"})
  element.append(pad, voice, raised)

  let props, line = [], stroke = null, timer = null
  let serial = 0, reported = "", awaited = null

  const xy = square => [square % props.width, Math.floor(square / props.width)]
  const centre = square => xy(square).map(n => n + 0.5)
  const squareAt = (x, y) => x >= 0 && y >= 0 && x < props.width && y < props.height
    ? Math.floor(y) * props.width + Math.floor(x) : null
  const beside = ([dx, dy]) => { const [x, y] = xy(line.at(-1)); return squareAt(x + dx, y + dy) }
  const distance = ([x, y], square) => Math.hypot(x - centre(square)[0], y - centre(square)[1])

  function paint() {
    const tunnel = at => at > 0 && props.tunnels[line[at - 1]] === line[at]
    const path = line.map((square, at) => at && !tunnel(at) ? `L${centre(square)}` : `M${centre(square)}h0`).join("")
    const jumps = line.map((square, at) => tunnel(at) ? `M${centre(line[at - 1])}L${centre(square)}` : "").join("")
    // Open at the top, where the square's label stands.
    const ring = square => `<path d="M${centre(square)} m-.48,-.27 a.55,.55 0 1 0 .96,0" stroke="${props.colour}" stroke-width=".07" stroke-dasharray=".16 .14"/>`
    const tip = line.at(-1), twin = props.tunnels[tip]
    pad.innerHTML = `<g fill="none" stroke-linecap="round" stroke-linejoin="round" pointer-events="none">
      <path d="${jumps}" stroke="${props.colour}" stroke-width=".07" stroke-dasharray=".1 .2"/>
      <path d="${path}" stroke="#fff" stroke-width=".26"/><path d="${path}" stroke="${props.colour}" stroke-width=".16"/>
      ${tip === undefined ? ring(props.start) : `<circle cx="${centre(tip)[0]}" cy="${centre(tip)[1]}" r=".2" fill="${props.colour}" stroke="#fff" stroke-width=".07"/>`}
      ${twin !== undefined && line.at(-2) !== twin ? ring(twin) : ""}</g>`
    pad.dataset.line = line.join(",")
  }

  // Says where the pen is, for someone who draws by keys and cannot see the map.
  function speak() {
    const tip = line.at(-1), [x, y] = xy(tip)
    const stop = {[props.start]: "at_start", [props.checkpoint]: "at_checkpoint", [props.finish]: "at_finish"}
    voice.textContent = line.length ? say(stop[tip] ?? "at_square", {row: y + 1, column: x + 1, square: props.names[tip]}) : say("no_line")
  }

  // Shows where the line ends, to a hand that came down elsewhere.
  function beckon() {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches
    pad.querySelector("circle").animate({strokeWidth: still ? [0.3, 0.3] : [0.8, 0.07]}, 400)
  }

  // The pen is lifted when `lifted`, so a line that has arrived can be handed in.
  function report(lifted) {
    clearTimeout(timer)
    timer = null
    if (!lifted && line.join(",") === reported) return
    reported = line.join(",")
    awaited = ++serial
    send("tap", "line", props.race, awaited, reported, +lifted)
  }

  function changed() {
    paint()
    if (awaited === null) timer ??= setTimeout(() => report(false), REPORT_EVERY)
  }

  function step(square) {
    if (square === null) return false
    if (square === line.at(-2)) line.pop()
    else line.push(square)
    return true
  }

  // Walks the pen square by square until it is under the pointer, so it never goes diagonally.
  function follow([x, y]) {
    for (;;) {
      const [cx, cy] = centre(line.at(-1)), dx = x - cx, dy = y - cy
      if (Math.max(Math.abs(dx), Math.abs(dy)) < REACH) return
      const ways = [[Math.abs(dx), beside([Math.sign(dx), 0])], [Math.abs(dy), beside([0, Math.sign(dy)])]]
        .filter(([far, square]) => far > 0.5 && square !== null)
      // Across a corner either way will do: rather undo a wobble, and miss a cupboard.
      const merit = ([far, square]) => far + 2 * (square === line.at(-2)) - props.blocked.includes(square)
      if (!step(ways.sort((a, b) => merit(b) - merit(a))[0]?.[1] ?? null)) return
    }
  }

  // Where the pen goes when it is put down. False if that is nowhere.
  function press(point) {
    const square = squareAt(...point), tip = line.at(-1)
    if (square === null) return false
    if (tip === undefined) return line = [distance(point, props.start) < 0.9 ? props.start : square]
    if (square === props.start && line[0] !== square) return line = [square]
    if (distance(point, tip) < 0.72) return true
    const [dx, dy] = xy(square).map((n, axis) => Math.abs(n - xy(tip)[axis]))
    if (dx + dy === 1 || props.tunnels[tip] === square) return step(square)
    if (line.includes(square)) return line = line.slice(0, line.lastIndexOf(square) + 1)
    if (dx === 1 && dy === 1) return step(square)
    if (dx && dy) return false
    follow(centre(square))
    return true
  }

  function pointOf({clientX, clientY}) {
    const {left, top, width, height} = pad.getBoundingClientRect()
    return [(clientX - left) / width * props.width, (clientY - top) / height * props.height]
  }

  pad.addEventListener("pointerdown", event => {
    if (stroke || event.button) return
    event.preventDefault()
    const point = pointOf(event), before = line.join(",")
    if (!press(point)) return beckon()
    pad.setPointerCapture(event.pointerId)
    stroke = {id: event.pointerId, point, before}
    changed()
  })

  pad.addEventListener("pointermove", event => {
    if (event.pointerId !== stroke?.id) return
    const before = line.join(","), moves = event.getCoalescedEvents?.() ?? []
    for (const move of moves.length ? moves : [event]) {
      const from = stroke.point, to = stroke.point = pointOf(move)
      const samples = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / SAMPLE)
      for (let n = 1; n <= samples; n++) follow(from.map((value, axis) => value + (to[axis] - value) * n / samples))
    }
    if (line.join(",") !== before) changed()
  })

  for (const type of ["pointerup", "pointercancel"]) pad.addEventListener(type, event => {
    if (event.pointerId !== stroke?.id) return
    const drew = stroke.before !== line.join(",")
    stroke = null
    report(drew && type === "pointerup")
  })

  const page = element.closest(".ks")
  const keyboard = page.classList.contains("whole") ? document : page
  function pressed(event) {
    const elsewhere = event.target.matches?.("input, textarea, select") || page.querySelector(".drawer, .veil")
    if (elsewhere || stroke || event.ctrlKey || event.metaKey || event.altKey) return
    if (event.key in ARROWS) {
      if (!line.length) line = [props.start]
      step(beside(ARROWS[event.key]))
    } else if (event.key === "Backspace") line.pop()
    else return
    event.preventDefault()
    pad.focus({preventScroll: true})
    changed()
    speak()
    if (line.at(-1) === props.finish) report(true)
  }
  keyboard.addEventListener("keydown", pressed)

  return {
    update(next) {
      if (next.race !== props?.race) [stroke, awaited, reported, line] = [null, null, "", []]
      props = next
      serial = Math.max(serial, props.heard)
      pad.setAttribute("viewBox", `0 0 ${props.width} ${props.height}`)
      if (props.heard === awaited) awaited = null
      if (awaited === null) {
        // The game's line wins unless the hand is ahead of it.
        if (!stroke && line.join(",") === reported) [line, reported] = [[...props.line], props.line.join(",")]
        else changed()
      }
      paint()
    },
    remove() {
      clearTimeout(timer)
      keyboard.removeEventListener("keydown", pressed)
    },
  }
}
