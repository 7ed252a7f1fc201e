// The shift clock. It runs in the browser alone, from the time at which the shift ends, so it
// keeps true time through a sleeping tab, a reload or a lost server.

const STORAGE_KEY = "kitchen-school-clock"
// Version 2 added `given`: the seconds that the till asked for, before any nudge.
const VERSION = 2
const NUDGE = 15
const WARNINGS = [[120, "two_minutes"], [60, "one_minute"], [30, "thirty_seconds"], [10, "ten_seconds"], [0, "time"]]
const LONGEST = 24 * 3600
const STALE = 3000

// The saved clock, or null if there is none that makes sense.
function stored() {
  try {
    const clock = JSON.parse(localStorage.getItem(STORAGE_KEY))
    const {version, length, left, ends, given} = clock
    const numbers = [length, left, ends ?? 0, given ?? 0].every(Number.isFinite)
    const fits = length > 0 && length <= LONGEST && left >= 0 && left <= LONGEST && ends <= Date.now() + LONGEST * 1000
    return [1, VERSION].includes(version) && numbers && fits ? clock : null
  } catch { return null }
}

export default function mount(element, send, say) {
  element.innerHTML = `<div class="stack shift-clock">
    <div class="face" role="timer"></div><div class="meter"><span></span></div>
    <p class="warning" role="status"></p>
    <div class="row"><button class="button main big" name="run"></button>
      <button class="button big" name="reset"></button></div>
    <div class="row"><button class="button" name="less">− ${NUDGE} s</button>
      <button class="button" name="more">+ ${NUDGE} s</button>
      <button class="button" name="sound"></button></div>
    ${navigator.wakeLock ? "" : `<p class="small soft asleep"></p>`}
    <p class="muted" hidden><strong></strong></p></div>`
  const part = selector => element.querySelector(selector)
  part(".asleep")?.append(say("may_sleep"))
  part(".muted strong").append(say("tap_for_sound"))
  let clock, beforeReset, tapped, audio, warned, wakeLock = Promise.resolve()

  const left = () => Math.max(0, clock.ends ? (clock.ends - Date.now()) / 1000 : clock.left)
  const due = () => WARNINGS.filter(([at]) => left() <= at && at < clock.length).map(([, key]) => say(key)).at(-1) ?? ""

  function change(values, undo) {
    beforeReset = undo
    Object.assign(clock, values, {version: VERSION})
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
    window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(words), {lang: element.closest("[lang]")?.lang ?? ""}))
  }

  function show() {
    const seconds = Math.ceil(left())
    part(".face").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
    part(".meter span").style.width = `${100 * left() / clock.length}%`
    part(".shift-clock").classList.toggle("late", seconds <= 30)
    part("[name=run]").textContent = say(clock.ends ? "pause" : clock.left < clock.length ? "go_on" : "start")
    part("[name=run]").disabled = !seconds
    part("[name=reset]").textContent = say(beforeReset ? "undo_reset" : "reset")
    part("[name=sound]").textContent = say(clock.sound ? "sound_on" : "sound_off")
    part(".muted").hidden = !clock.ends || !clock.sound || audio?.state === "running"
    if (due() !== warned) {
      part(".warning").textContent = warned = due()
      if (clock.ends && warned) sound(warned, seconds ? 1 : 5)
      if (!seconds) element.closest(".companion")?.querySelector(".till")?.setAttribute("open", "")
    }
    if (clock.ends && !seconds) change({ends: null, left: 0})
  }

  function nudge(by) {
    if (left() + by <= 0) return
    change({length: clock.length + by, left: left() + by, ends: clock.ends && clock.ends + by * 1000})
  }

  // An Award or an Event has changed the shift's length. A shift that is over stays over.
  function allow(seconds) {
    const by = seconds - clock.given, now = left() && Math.max(0, left() + by)
    change({given: seconds, length: Math.max(1, clock.length + by), left: now, ends: clock.ends && Date.now() + now * 1000})
  }

  function followOtherTab({key}) {
    const saved = key === STORAGE_KEY && stored()
    if (!saved || saved.name !== clock?.name) return
    Object.assign(clock, saved)
    beforeReset = null
    keepAwake()
    show()
  }

  const buttons = {
    run: () => change(clock.ends ? {left: left(), ends: null} : {ends: Date.now() + clock.left * 1000}),
    reset() {
      if (beforeReset) change(beforeReset)
      else if (left() < clock.length) change({left: clock.length, ends: null}, {left: clock.left, ends: clock.ends})
    },
    less: () => nudge(-NUDGE),
    more: () => nudge(NUDGE),
    sound() { change({sound: !clock.sound}); sound(say("sound_on"), 1) },
  }
  // Start appears where "On to shift 2" was, and must not take the second half of a double tap.
  element.onclick = ({target, detail}) => {
    if (detail < 2 || tapped) buttons[target.name]?.()
    tapped = true
  }
  document.addEventListener("click", allowSound, true)
  const ticker = setInterval(() => clock?.ends && show(), 200)
  document.addEventListener("visibilitychange", keepAwake)
  addEventListener("storage", followOtherTab)

  return {
    update({seconds, name}) {
      if (clock?.name !== name) {
        // The game before may be open in another tab, or be gone back to.
        if (clock?.ends) buttons.run()
        const saved = stored()
        const fresh = {name, length: seconds, left: seconds, ends: null, sound: saved?.sound ?? true}
        clock = {given: seconds, ...saved?.name === name ? saved : fresh}
        beforeReset = warned = null
      }
      if (clock.given !== seconds) allow(seconds)
      keepAwake()
      show()
    },
    remove() {
      clearInterval(ticker)
      document.removeEventListener("visibilitychange", keepAwake)
      removeEventListener("storage", followOtherTab)
      document.removeEventListener("click", allowSound, true)
      audio?.close()
      clock = null
      keepAwake()
    },
  }
}
