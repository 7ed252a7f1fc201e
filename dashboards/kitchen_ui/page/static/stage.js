// Draws a scene on the Bokeh figure of figure.py, and animates sand and pieces between scenes.

const STILL_LAYERS = 4
const MOVING = STILL_LAYERS
// The order in which one layer paints its glyphs.
const RANKS = {sand: -1, box: 0, shape: 0, line: 1, icon: 2, text: 3}
const iconImages = new Map()
const iconBitmaps = new Map()

class Stage {
  constructor(element, kit) {
    this.element = element
    this.trips = new Map()
    this.shown = new Map()
    this.ready = kit.then(async ({Bokeh, figure}) => {
      let views
      while (!views) {
        await laidOut(element)
        // The element may leave the page again while Bokeh is getting ready.
        views = await Bokeh.embed.embed_item(figure, element).catch(error => { if (element.isConnected) throw error })
      }
      this.plot = [...views][0].model
      this.sources = new Map(this.plot.renderers.map(r => [r.data_source.name, r.data_source]))
      this.watcher = new ResizeObserver(() => this.scene && this.fit() && this.compose())
      this.watcher.observe(element)
      this.views = views
    })
  }

  async update(scene) {
    if (!scene) return
    const received = performance.now()
    this.latest = scene
    await Promise.all([this.ready, ...Object.entries(scene.icons).map(loadIcon)])
    if (this.latest !== scene) return
    this.planTrips(scene)
    this.scene = scene
    this.received = received
    this.fit()
    this.compose()
    requestAnimationFrame(() => this.element.dataset.drawn = +(this.element.dataset.drawn ?? 0) + 1)
  }

  remove() {
    this.latest = this.scene = null
    this.ready.then(() => { this.watcher.disconnect(); this.views.clear() })
  }

  fit() {
    const {width, height} = this.scene
    const pixels = this.element.clientWidth
    const size = `${pixels} ${width} ${height}`
    if (!pixels || size === this.size) return false
    this.size = size
    this.scale = pixels / width
    this.plot.x_range.setv({start: 0, end: width})
    this.plot.y_range.setv({start: height, end: 0})
    this.plot.setv({width: pixels, height: Math.round(height * this.scale)})
    return true
  }

  planTrips(scene) {
    const still = scene.sudden || matchMedia("(prefers-reduced-motion: reduce)").matches
    if (still || this.scene?.width !== scene.width) return this.trips.clear()
    const now = performance.now()
    for (const [key, piece] of Object.entries(scene.pieces)) {
      const was = this.scene.pieces[key]
      const moved = was && !piece.fleeting && String(was.at) !== String(piece.at)
      const enters = !was && (piece.start || piece.delay || piece.fleeting || piece.spin)
      if (!moved && !enters) continue
      const from = moved ? this.pose(key, now)?.at ?? was.at : piece.start ?? piece.at
      const starts = now + piece.delay * 1000
      const path = [from, ...piece.via, piece.at]
      this.trips.set(key, {path, starts, ends: starts + piece.seconds * 1000, spin: piece.spin, enters})
    }
    for (const key of this.trips.keys()) if (!scene.pieces[key]) this.trips.delete(key)
  }

  pose(key, now) {
    const trip = this.trips.get(key)
    if (!trip) return null
    const {path, starts, ends, spin, enters} = trip
    const time = Math.min(1, Math.max(0, (now - starts) / (ends - starts || 1)))
    const done = path.length > 2 ? time : 1 - (1 - time) ** 3
    const leg = Math.min(path.length - 2, Math.floor(done * (path.length - 1)))
    const along = done * (path.length - 1) - leg
    const at = [0, 1].map(axis => path[leg][axis] + (path[leg + 1][axis] - path[leg][axis]) * along)
    return {at, turn: spin * (done - 1), hidden: enters && now < starts}
  }

  // Sorts the marks into layers so that whatever overlaps is painted in the scene's order.
  compose() {
    if (!this.scale) return
    const layers = Array.from({length: MOVING + 1}, () => [])
    const placed = []
    for (const mark of this.scene.marks) {
      if (this.trips.has(mark.piece)) { layers[MOVING].push(mark); continue }
      if (this.scene.pieces[mark.piece]?.fleeting) continue
      const [left, top, right, bottom] = boundsOf(mark)
      const rank = RANKS[mark.kind]
      let layer = "until" in mark ? MOVING : 0
      for (const below of placed) {
        if (below.layer < layer || below.right <= left || right <= below.left || below.bottom <= top || bottom <= below.top) continue
        layer = Math.max(layer, below.layer + (below.rank > rank && below.layer < MOVING ? 1 : 0))
      }
      placed.push({left, top, right, bottom, layer, rank: mark.hatch ? rank + 0.5 : rank})
      layers[layer].push(mark)
    }
    layers.slice(0, MOVING).forEach((marks, layer) => this.fill(layer, marks))
    this.moving = layers[MOVING]
    cancelAnimationFrame(this.frame)
    this.animate()
  }

  animate() {
    if (!this.scene) return
    const now = performance.now()
    const arrived = [...this.trips].filter(([, trip]) => now >= trip.ends)
    if (arrived.length) {
      arrived.forEach(([key]) => this.trips.delete(key))
      return this.compose()
    }
    const clock = this.scene.clock + (now - this.received) * this.scene.rate
    const marks = this.moving.flatMap(mark => {
      const pose = this.pose(mark.piece, now)
      if (pose?.hidden) return []
      const home = this.scene.pieces[mark.piece]?.at
      const moved = pose ? shifted(mark, pose.at[0] - home[0], pose.at[1] - home[1], pose.turn) : mark
      if (mark.kind === "sand") return {...moved, full: Math.min(1, (mark.until - clock) / mark.lasts)}
      if ("until" in mark) return {...moved, text: `${Math.max(0, Math.ceil((mark.until - clock) / 1000))} s`}
      return moved
    })
    this.fill("moving", marks)
    this.show("sand", marks.filter(mark => mark.full > 0), {
      x: m => m.x, y: m => m.y, inner: m => m.r - m.width / 2, outer: m => m.r + m.width / 2,
      end: m => Math.PI / 2 - 2 * Math.PI * Math.min(m.full, 0.9999), fill: m => m.fill,
    })
    const flowing = this.scene.rate && this.moving.some(mark => mark.until > clock)
    if (flowing || this.trips.size) this.frame = requestAnimationFrame(() => this.animate())
  }

  fill(layer, marks) {
    const {scale} = this
    const of = rank => marks.filter(mark => RANKS[mark.kind] === rank)
    const stroke = {
      xs: m => outlineOf(m).map(point => point[0]), ys: m => outlineOf(m).map(point => point[1]),
      stroke: m => m.stroke || null, width: m => (m.width ?? 1) * scale,
      dash: m => m.dashed ? [5, 4] : [], alpha: m => m.alpha ?? 1,
    }
    this.show(`shape ${layer}`, of(0), {...stroke, fill: m => m.fill || null})
    this.show(`hatch ${layer}`, marks.filter(m => m.hatch), {xs: stroke.xs, ys: stroke.ys, hatch: m => m.hatch})
    this.show(`line ${layer}`, of(1), {...stroke, cap: m => m.dashed ? "butt" : "round"})
    this.show(`icon ${layer}`, of(2), {
      x: m => m.x, y: m => m.y, size: m => m.size * scale, angle: m => -m.turn * Math.PI / 180,
      bitmap: m => bitmapOf(m.name, m.size * scale), alpha: m => m.alpha,
    })
    this.show(`text ${layer}`, of(3), {
      x: m => m.x, y: m => m.y, text: m => m.text, fill: m => m.fill, align: m => m.align,
      size: m => +(m.size * scale).toFixed(2), style: m => m.bold ? "bold" : "normal",
    })
  }

  show(name, marks, columns) {
    const content = marks.length ? this.scale + JSON.stringify(marks) : ""
    if ((this.shown.get(name) ?? "") === content) return
    this.shown.set(name, content)
    const data = Object.entries(columns).map(([column, read]) => [column, marks.map(read)])
    this.sources.get(name).setv({data: Object.fromEntries(data)}, {check_eq: false})
  }
}

// Bokeh cannot draw in an element that is off the page, as a notebook's distant cells are.
function laidOut(element) {
  return new Promise(resolve => {
    const watcher = new ResizeObserver(() => element.clientWidth && resolve(watcher.disconnect()))
    element.clientWidth ? resolve() : watcher.observe(element)
  })
}

function shifted(mark, dx, dy, turn) {
  if (mark.points) return {...mark, points: mark.points.map(([x, y]) => [x + dx, y + dy])}
  return {...mark, x: mark.x + dx, y: mark.y + dy, turn: (mark.turn ?? 0) + turn}
}

function boundsOf({kind, x, y, w, h, r, size, align, points}) {
  if (points) {
    const xs = points.map(point => point[0]), ys = points.map(point => point[1])
    return [Math.min(...xs) - 1, Math.min(...ys) - 1, Math.max(...xs) + 1, Math.max(...ys) + 1]
  }
  if (kind === "box") return [x, y, x + w, y + h]
  if (kind === "text") {
    const left = x - w * {left: 0, center: 0.5, right: 1}[align]
    return [left, y - size / 2, left + w, y + size / 2]
  }
  const half = r ?? size / 2
  return [x - half, y - half, x + half, y + half]
}

const outlines = new WeakMap()

function outlineOf(mark) {
  if (mark.points) return mark.points
  if (!outlines.has(mark)) {
    const {x, y, w, h, r} = mark
    const steps = Math.min(10, Math.ceil(r / 2.5))
    const corners = [[x + w - r, y + h - r], [x + r, y + h - r], [x + r, y + r], [x + w - r, y + r]]
    outlines.set(mark, corners.flatMap(([cx, cy], quarter) => Array.from({length: steps + 1}, (_, step) => {
      const angle = (quarter + step / (steps || 1)) * Math.PI / 2
      return [cx + r * Math.cos(angle), cy + r * Math.sin(angle)]
    })))
  }
  return outlines.get(mark)
}

function loadIcon([name, svg]) {
  if (!iconImages.has(name)) {
    const image = new Image()
    const whole = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48" width="48" height="48">${svg}</svg>`
    image.src = `data:image/svg+xml,${encodeURIComponent(whole)}`
    iconImages.set(name, {image, loaded: image.decode().catch(() => console.error(`Bad icon: ${name}`))})
  }
  return iconImages.get(name).loaded
}

// Painting an SVG is slow, so each icon is rasterised once for each size.
function bitmapOf(name, size) {
  const side = Math.max(1, Math.ceil(size * Math.max(2, devicePixelRatio)))
  const key = `${name} ${side}`
  if (!iconBitmaps.has(key)) {
    const canvas = Object.assign(document.createElement("canvas"), {width: side, height: side})
    const {image} = iconImages.get(name)
    if (image.naturalWidth) canvas.getContext("2d").drawImage(image, 0, 0, side, side)
    iconBitmaps.set(key, canvas)
  }
  return iconBitmaps.get(key)
}
