// Plays the film of document.py on a Stage.

const SPEEDS = [1, 2, 4, 0.5]
// A game against the clock is shown faster than it was played.
const CLOCK_RATE = 5
const LINES_SHOWN = 40

const part = id => document.getElementById(id)
const bytes = Uint8Array.from(atob(part("film").textContent), letter => letter.charCodeAt(0))
const film = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json()
const parts = film.parts.map(text => JSON.parse(text))
const holder = {}
new Function(film.kit.bokeh).call(holder)
const stage = new Stage(part("board"), Promise.resolve({Bokeh: holder.Bokeh, figure: film.kit.figure}))
const last = film.frames.length - 1
let at = 0, playing = false, speed = 1, alarm

function show(index) {
  at = Math.max(0, Math.min(last, index))
  playing &&= at < last
  const {scenes, clock, rest, status} = film.frames[at]
  const [width, height, marks, pieces] = scenes[innerWidth < 760 ? 1 : 0]
  const rate = playing ? CLOCK_RATE * speed : 0
  part("board").style.setProperty("--aspect", width / height)
  stage.update({
    width, height, clock, rate, icons: film.icons,
    marks: marks.map(id => parts[id]), pieces: Object.fromEntries(pieces.map(id => parts[id])),
  })
  const lines = film.frames.slice(0, at + 1).flatMap(frame => frame.said).slice(-LINES_SHOWN).reverse()
  part("said").replaceChildren(...lines.map(textContent => Object.assign(document.createElement("li"), {textContent})))
  part("status").textContent = status
  part("scrub").value = at
  part("play").textContent = part("play").dataset[playing ? "pause" : at === last ? "again" : "play"]
  part("speed").textContent = part("speed").dataset.says.replace("{speed}", speed)
  clearTimeout(alarm)
  if (!playing) return
  const timed = film.frames[last].clock > 0
  const wait = timed ? Math.max(300 / speed, (film.frames[at + 1].clock - clock) / rate) : rest * 1000 / speed
  alarm = setTimeout(() => show(at + 1), wait)
}

function stopAt(index) {
  playing = false
  show(index)
}

part("play").onclick = () => { playing = !playing; show(playing && at === last ? 0 : at) }
part("speed").onclick = () => { speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]; show(at) }
part("back").onclick = () => stopAt(at - 1)
part("on").onclick = () => stopAt(at + 1)
part("scrub").oninput = ({target}) => stopAt(+target.value)
addEventListener("resize", () => show(at))
show(0)
