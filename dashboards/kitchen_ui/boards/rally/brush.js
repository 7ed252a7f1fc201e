// The map editor's brush: marks squares under the pointer at once, and sends them when it lifts.

const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]}

export default (element, send, say) => {
  const pad = document.createElementNS("http://www.w3.org/2000/svg", "svg")
  pad.setAttribute("class", "rally-brush")
  pad.setAttribute("tabindex", "0")
  pad.setAttribute("role", "application")
  pad.style.cssText = "display:block;width:100%;height:100%;touch-action:none;cursor:cell"
  element.append(pad)
  let props, last = null, wet = new Set(), cursor = [0, 0]

  function paint() {
    const marks = [...wet].map(square => `<rect x="${square % props.width}" y="${Math.floor(square / props.width)}" width="1" height="1" fill="${props.colour}" opacity=".8"/>`)
    if (pad.matches(":focus-visible")) marks.push(`<rect x="${cursor[0]}" y="${cursor[1]}" width="1" height="1" fill="none" stroke="#1c66a8" stroke-width=".12"/>`)
    pad.innerHTML = `<g pointer-events="none">${marks.join("")}</g>`
    pad.setAttribute("aria-label", say("brush", {row: cursor[1] + 1, column: cursor[0] + 1, square: props.names[cursor[1] * props.width + cursor[0]]}))
  }

  function daub({clientX, clientY}) {
    const {left, top, width, height} = pad.getBoundingClientRect()
    const to = [(clientX - left) / width * props.width, (clientY - top) / height * props.height]
    const from = last ?? to, samples = Math.ceil(4 * Math.hypot(to[0] - from[0], to[1] - from[1])) || 1
    for (let n = 1; n <= samples; n++) {
      const [x, y] = from.map((value, axis) => Math.floor(value + (to[axis] - value) * n / samples))
      if (x < 0 || y < 0 || x >= props.width || y >= props.height) continue
      if (props.single) wet.clear()
      wet.add(y * props.width + x)
    }
    last = to
    paint()
  }

  pad.addEventListener("pointerdown", event => {
    if (event.button || !event.isPrimary) return
    event.preventDefault()
    pad.setPointerCapture(event.pointerId)
    wet.clear()
    daub(event)
  })
  pad.addEventListener("pointermove", event => last && event.isPrimary && daub(event))
  pad.addEventListener("lostpointercapture", () => {
    last = null
    send("paint", [...wet])
  })
  pad.addEventListener("keydown", event => {
    const [dx, dy] = ARROWS[event.key] ?? [0, 0]
    if (event.key === " " || event.key === "Enter") send("paint", [cursor[1] * props.width + cursor[0]])
    else if (!dx && !dy) return
    event.preventDefault()
    cursor = [Math.min(props.width - 1, Math.max(0, cursor[0] + dx)), Math.min(props.height - 1, Math.max(0, cursor[1] + dy))]
    paint()
  })
  for (const type of ["focus", "blur"]) pad.addEventListener(type, paint)

  return {
    update(next) {
      props = next
      if (!last) wet.clear()
      cursor = [Math.min(cursor[0], props.width - 1), Math.min(cursor[1], props.height - 1)]
      pad.setAttribute("viewBox", `0 0 ${props.width} ${props.height}`)
      paint()
    },
  }
}
