// The shift clock. It runs in the browser alone, from the time at which the shift ends, so it
// keeps true time through a sleeping tab, a reload or a lost server.

const STORAGE_KEY = "kitchen-school-clock"
const VERSION = 1
const NUDGE = 15
const WARNINGS = [[120, "Two minutes left"], [60, "One minute left"], [30, "Thirty seconds"], [10, "Ten seconds!"], [0, "Time! Hands off."]]
const LONGEST = 24 * 3600
const STALE = 3000

// The saved clock, or null if there is none that makes sense.
function stored() {
  try {
    const clock = JSON.parse(localStorage.getItem(STORAGE_KEY))
    const {version, length, left, ends} = clock
    const numbers = [length, left, ends ?? 0].every(Number.isFinite)
    const fits = length > 0 && length <= LONGEST && left >= 0 && left <= LONGEST && ends <= Date.now() + LONGEST * 1000
    return version === VERSION && numbers && fits ? clock : null
  } catch { return null }
}

export default function mount(element) {
  element.innerHTML = `<div class="stack shift-clock">
    <div class="face" role="timer"></div><div class="meter"><span></span></div>
    <p class="warning" role="status"></p>
    <div class="row"><button class="button main big" name="run"></button>
      <button class="button big" name="reset">Reset</button></div>
    <div class="row"><button class="button" name="less">− ${NUDGE} s</button>
      <button class="button" name="more">+ ${NUDGE} s</button>
      <button class="button" name="sound"></button></div>
    <p class="small soft">Add or take time for an Award or an Event.
      ${navigator.wakeLock ? "" : "This browser cannot keep the screen awake, so turn its lock off."}</p>
    <p class="muted" hidden><strong>Tap anywhere to let the clock sound.</strong></p></div>`
  const part = selector => element.querySelector(selector)
  let clock, audio, warned, wakeLock = Promise.resolve()

  const left = () => Math.max(0, clock.ends ? (clock.ends - Date.now()) / 1000 : clock.left)
  const due = () => WARNINGS.findLast(([at]) => left() <= at && at < clock.length)?.[1] ?? ""

  function change(values) {
    Object.assign(clock, values)
    try { localStorage.setItem(STORAGE_KEY, JSON.stringify(clock)) } catch { /* It runs on, unsaved. */ }
    keepAwake()
    show()
  }

  // Each request waits for the one before, so that quick taps leave no lock behind.
  function keepAwake() {
    wakeLock = wakeLock.then(async held => {
      await held?.release()
      return clock?.ends && !document.hidden ? navigator.wakeLock?.request("screen") : null
    }).catch(() => null)
  }

  // A browser allows sound only after a tap, and a phone suspends it again when it sleeps.
  function allowSound() {
    if (audio?.state === "running") return
    audio ??= new AudioContext()
    audio.resume()
    // An iPhone speaks from a timer only once it has spoken from a tap.
    window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""))
  }

  function sound(words, beeps) {
    if (!clock.sound) return
    const asked = Date.now()
    audio?.resume().then(() => {
      // A phone may hold the answer until the next tap, when the warning is no longer true.
      if (Date.now() - asked > STALE) return
      for (let beep = 0; beep < beeps; beep++) {
        const tone = new OscillatorNode(audio, {frequency: 880})
        tone.connect(new GainNode(audio, {gain: 0.3})).connect(audio.destination)
        tone.start(audio.currentTime + beep * 0.3)
        tone.stop(audio.currentTime + beep * 0.3 + 0.18)
      }
    }, () => { /* A call has the speaker. */ })
    window.speechSynthesis?.speak(new SpeechSynthesisUtterance(words))
  }

  function show() {
    const seconds = Math.ceil(left())
    part(".face").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
    part(".meter span").style.width = `${100 * left() / clock.length}%`
    part(".shift-clock").classList.toggle("late", seconds <= 30)
    part("[name=run]").textContent = clock.ends ? "Pause" : clock.left < clock.length ? "Go on" : "Start"
    part("[name=run]").disabled = !seconds
    part("[name=sound]").textContent = `Sound ${clock.sound ? "on" : "off"}`
    part(".muted").hidden = !clock.ends || !clock.sound || audio?.state === "running"
    if (due() !== warned) {
      part(".warning").textContent = warned = due()
      if (clock.ends && warned) sound(warned, seconds ? 1 : 5)
    }
    if (clock.ends && !seconds) change({ends: null, left: 0})
  }

  function nudge(by) {
    if (left() + by <= 0) return
    change({length: clock.length + by, left: left() + by, ends: clock.ends && clock.ends + by * 1000})
  }

  const buttons = {
    run: () => change(clock.ends ? {left: left(), ends: null} : {ends: Date.now() + clock.left * 1000}),
    reset: () => change({left: clock.length, ends: null}),
    less: () => nudge(-NUDGE),
    more: () => nudge(NUDGE),
    sound() { change({sound: !clock.sound}); sound("Sound on", 1) },
  }
  element.onclick = ({target}) => buttons[target.name]?.()
  document.addEventListener("click", allowSound, true)
  const ticker = setInterval(() => clock?.ends && show(), 200)
  document.addEventListener("visibilitychange", keepAwake)

  return {
    update({seconds, name}) {
      if (clock?.name === name) return
      const saved = stored()
      const fresh = {version: VERSION, name, length: seconds, left: seconds, ends: null, sound: saved?.sound ?? true}
      clock = saved?.name === name ? saved : fresh
      keepAwake()
      show()
    },
    remove() {
      clearInterval(ticker)
      document.removeEventListener("visibilitychange", keepAwake)
      document.removeEventListener("click", allowSound, true)
      audio?.close()
      clock = null
      keepAwake()
    },
  }
}
